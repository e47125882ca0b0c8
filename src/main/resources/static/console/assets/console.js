// Refreshing without disturbing, confirmations, keys and the theme. Every page also works without this file.
'use strict';

const byId = id => document.getElementById(id);
const on = (name, listener) => document.addEventListener(name, listener);

// The theme follows the system until the operator picks one. This runs before the first paint.
const root = document.documentElement;
root.dataset.theme = localStorage.getItem('payonce-theme') ?? 'system';
on('click', event => {
  if (event.target.id === 'theme') {
    const dark = root.dataset.theme === 'system'
      ? matchMedia('(prefers-color-scheme: dark)').matches
      : root.dataset.theme === 'dark';
    root.dataset.theme = dark ? 'light' : 'dark';
    localStorage.setItem('payonce-theme', root.dataset.theme);
  }
});

// A table that is too wide for the screen is stacked, since its last columns would be out of sight.
const fitTables = () => document.querySelectorAll('.table table').forEach(table => {
  table.classList.remove('stacked');
  if (table.offsetWidth <= table.parentElement.clientWidth) return;
  const labels = [...table.rows[0].cells].map(heading => heading.textContent);
  for (const cell of table.querySelectorAll('tr > *')) {
    cell.dataset.label = labels[cell.cellIndex];
    cell.classList.toggle('blank', !cell.textContent.trim() && !cell.querySelector('input, progress, svg'));
  }
  table.classList.add('stacked');
});
['DOMContentLoaded', 'resize', 'toggle'].forEach(name => addEventListener(name, fitTables, true));

// A refresh replaces #live. htmx gives focus back to the element with the same id.
let pressing = false;
on('pointerdown', event => pressing = event.button === 0);
['pointerup', 'pointercancel', 'contextmenu'].forEach(name => on(name, () => pressing = false));

const isRefresh = event => event.detail.requestConfig.elt.id === 'live';
const live = selector => [...document.querySelectorAll(`#live ${selector}`)];
const isCopying = () => !getSelection().isCollapsed && getSelection().containsNode(byId('live'), true);
let restore = fitTables;

on('htmx:beforeRequest', event => {
  if (isRefresh(event) && document.hidden) event.preventDefault();
});
on('htmx:beforeSwap', event => {
  if (!isRefresh(event)) return;
  byId('held').hidden = !isCopying();
  if (pressing || isCopying()) event.detail.shouldSwap = false;
  if (!event.detail.shouldSwap) return;
  // News of an action is true of its moment only, so it goes once it has been up for long enough to read.
  if (performance.now() > 5000) document.querySelector('.flash')?.remove();
  const opened = live('details[open]').map(details => details.id);
  const top = scrollY;
  restore = () => {
    opened.forEach(id => byId(id)?.setAttribute('open', ''));
    fitTables();
    if (scrollY !== top) scrollTo(scrollX, top);
  };
});

// A page that cannot refresh says so, because old figures would pass for current ones.
on('htmx:afterRequest', event => {
  const status = event.detail.xhr.status;
  const known = {200: 'none', 401: 'session', 503: 'database'};
  const trouble = known[status] ?? (status >= 400 && status < 500 ? 'refused' : 'network');
  // A button must not look dead. With no session it leads to the login, and its refusal outlasts the next refresh.
  if (trouble === 'session' && !isRefresh(event)) location.reload();
  if (trouble === 'none' && isRefresh(event) && !byId('trouble-refused').hidden) return;
  for (const message of byId('trouble').children) message.hidden = message.id !== `trouble-${trouble}`;
});

on('htmx:afterSwap', event => {
  const dialog = byId('dialog');
  if (event.detail.target !== dialog) {
    restore();
    restore = fitTables;
  } else if (!dialog.open) {
    // By id, because a refresh may have replaced the opener by the time the dialog closes.
    const opener = event.detail.requestConfig.elt.id;
    dialog.addEventListener('close', () => byId(opener)?.focus(), {once: true});
    dialog.showModal();
  }
});
on('click', event => {
  if (event.target.matches('dialog [data-close]')) {
    event.preventDefault();
    byId('dialog').close();
  }
});

// A double click must not send an action twice.
on('submit', event => {
  if (event.target.id === 'confirmation') byId('confirm').disabled = true;
});
addEventListener('pageshow', () => byId('confirm')?.removeAttribute('disabled'));

let previousKey = '';
on('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest('input, select, dialog')) return;
  const going = previousKey === 'g';
  previousKey = event.key;
  if (going) {
    [...document.querySelectorAll('[data-go]')].find(link => link.dataset.go === event.key)?.click();
  } else if (event.key === '/') {
    event.preventDefault();
    byId('find')?.focus();
  } else if (event.key === 'j' || event.key === 'k') {
    const rows = [...document.querySelectorAll('[data-row]')];
    rows[rows.indexOf(document.activeElement) + (event.key === 'j' ? 1 : -1)]?.focus();
  }
});
