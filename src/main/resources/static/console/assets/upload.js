// Sends a report as the body of a request. A form would have to be parsed before its sender could be checked.
'use strict';

document.getElementById('upload').addEventListener('submit', event => {
  event.preventDefault();
  const {elements, dataset} = event.target;
  const file = elements.file.files[0];
  const status = document.getElementById('upload-status');
  const say = (text, failed) => {
    status.hidden = false;
    status.textContent = text;
    status.classList.toggle('bad', failed);
    elements.import.disabled = !failed;
  };
  if (file.size > dataset.maxBytes) {
    say(`The file is over ${dataset.maxBytes / 2 ** 20} MiB. Export a shorter period.`, true);
    return;
  }

  const query = new URLSearchParams({filename: file.name, reason: elements.reason.value});
  const request = new XMLHttpRequest();
  request.open('POST', `${dataset.to}/${encodeURIComponent(elements.provider.value)}/reports?${query}`);
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  request.setRequestHeader('X-XSRF-TOKEN', dataset.token);
  request.responseType = 'document';
  request.upload.onprogress = sent => say(`Sending: ${Math.floor(100 * sent.loaded / (sent.total || 1))}%`, false);
  request.onerror = () => say('The file could not be sent. Try again.', true);
  request.onload = () => {
    if (request.status === 200) {
      location.assign(request.responseURL);
    } else {
      say(request.response?.getElementById('detail')?.textContent ?? `That was refused with ${request.status}.`, true);
    }
  };
  say('Sending', false);
  request.send(file);
});
