// An identity provider for RealSignOnTest. Its argument is the redirect URI; it prints its issuer, and ends with its input.
import {generateKeyPairSync, randomUUID} from 'node:crypto';
import {createServer} from 'node:http';
import Provider from 'oidc-provider';

const roles = {oncall: ['offline_access', 'payonce-admins'], intern: ['offline_access']};

const server = createServer();
await new Promise(listening => server.listen(0, '127.0.0.1', listening));
const issuer = `http://127.0.0.1:${server.address().port}`;
const provider = new Provider(issuer, {
  clients: [{client_id: 'payonce', client_secret: 'a+secret/with:signs%', redirect_uris: [process.argv[2]]}],
  pkce: {required: () => true},
  jwks: {keys: [generateKeyPairSync('rsa', {modulusLength: 2048}).privateKey.export({format: 'jwk'})]},
  cookies: {keys: [randomUUID()]},
  // It gives these at the userinfo endpoint, and not in the ID token.
  claims: {email: ['email', 'email_verified'], profile: ['realm_access']},
  findAccount: (context, id) => ({
    accountId: id,
    claims: () => ({sub: id, email: `${id}@shop.example`, email_verified: true, realm_access: {roles: roles[id]}}),
  }),
  // Its own login page loads a font from the internet.
  features: {devInteractions: {enabled: false}},
});

async function askWho(request, response) {
  const accountId = new URL(request.url, issuer).searchParams.get('as');
  if (!accountId) {
    response.setHeader('Content-Type', 'text/html');
    response.end(Object.keys(roles).map(id => `<p><a id="${id}" href="?as=${id}">${id}</a>`).join(''));
    return;
  }
  const {params} = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({accountId, clientId: params.client_id});
  grant.addOIDCScope(params.scope);
  await provider.interactionFinished(request, response, {login: {accountId}, consent: {grantId: await grant.save()}});
}

const protocol = provider.callback();
server.on('request', (request, response) => (request.url.startsWith('/interaction/') ? askWho : protocol)(request, response));
process.stdin.on('end', () => process.exit()).resume();
console.log(issuer);
