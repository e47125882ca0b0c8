// Uses the generated TypeScript client as a shop would. The argument is Payonce's URL.
import assert from 'node:assert/strict';
import {setTimeout} from 'node:timers/promises';
import {ClientApi, Configuration, type Event, EventFromJSON} from '../target/typescript';

/** It compiles only if an event's type tells the type of its data. */
function describe(event: Event): string {
  switch (event.type) {
    case 'payment.succeeded':
      return `paid ${event.data.id} ${event.data.amountCaptured}`;
    case 'refund.succeeded':
      return `refunded ${event.data.paymentId} ${event.data.amount}`;
    default:
      return `skipped ${event.type}`;
  }
}

async function main() {
  const api = new ClientApi(new Configuration({basePath: process.argv[2], accessToken: 'sk_local'}));
  const cursor = (await api.listEvents()).nextCursor;

  const payment = await api.createPayment({
    idempotencyKey: 'typescript-pay',
    paymentRequest: {amount: 1999, currency: 'EUR', paymentMethod: 'tok_ok'},
  });
  assert.equal(payment.status, 'SUCCEEDED');
  const refund = await api.createRefund({id: payment.id, idempotencyKey: 'typescript-refund', refundRequest: {}});
  assert.equal(refund.status, 'SUCCEEDED');

  let events = (await api.listEvents({cursor})).data;
  for (let tries = 0; events.length < 2 && tries < 100; tries++) {
    await setTimeout(100);
    events = (await api.listEvents({cursor})).data;
  }
  assert.deepEqual(events.map(describe), [`paid ${payment.id} 1999`, `refunded ${payment.id} 1999`]);
  assert.ok(events[0].timestamp instanceof Date);

  const later = {id: 'evt_1', type: 'invoice.invented', timestamp: '2030-01-01T00:00:00Z', data: {}};
  assert.equal(describe(EventFromJSON(later)), 'skipped invoice.invented');
  console.log('The TypeScript client paid, refunded and read events.');
}

void main();
