/** The host's side of the transport, and nothing above it: it records what is sent, and answers as told. */
export function fakeHost({ version = '9.1.0', phone = '0900000001' } = {}) {
  const host = {
    sent: [],
    /** The payload for each message that is answered at once. */
    replies: {
      getToken: () => ({ token: 'app-1' }),
      deviceUserInfo: () => ({ appVersion: version, systemName: 'Android', phone_nb: phone }),
      tokenExpire: () => ({ token: `app-${host.named('tokenExpire').length + 1}` }),
    },
    named: (name) => host.sent.filter((message) => (message.type ?? message.action) === name),
    /** The parameters of each message of that name, in either protocol. */
    params: (name) =>
      host.named(name).map((message) => (message.metaData ? JSON.parse(message.metaData) : message)),
    answer(message, payload, status = 1) {
      const { id, type, action } = message;
      window.resultToWebkit(
        JSON.stringify(
          id ? { id, type, status, metaData: JSON.stringify(payload) } : { action, status, data: payload },
        ),
      );
    },
    back: () => window.resultToWebkit({ type: 'backDevice' }),
    postMessage(json) {
      const message = JSON.parse(json);
      host.sent.push(message);
      const reply = host.replies[message.type ?? message.action];
      if (reply) void Promise.resolve().then(() => host.answer(message, reply(message)));
    },
  };
  return host;
}

export const jwt = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.sig`;
