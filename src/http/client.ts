// Every request to the API gives its envelope, or one kind of failure.
import wretch from 'wretch';
import { readAnswer } from './answer';
import { ApiFailure, connectionFailure } from './failure';
import { MIDDLEWARE, OPTIONS, type RequestHeaders } from './middleware';

const readResponse = async (response: Response) => readAnswer(response.status, await response.text());

function onNoAnswer(error: unknown): never {
  throw error instanceof ApiFailure ? error : connectionFailure();
}

const client = wretch('', OPTIONS)
  .middlewares(MIDDLEWARE)
  .catcherFallback((error: unknown) => {
    if (error instanceof wretch.WretchError) return readAnswer(error.status, error.text ?? '');
    throw error;
  });

/** One POST. It answers the envelope whatever its status, or throws an `ApiFailure`. */
export const postJson = (url: string, body: object, headers: RequestHeaders) =>
  client.url(url).headers(headers).post(body).fetchError(onNoAnswer).res(readResponse);

/** The same for a POST that `postEarly` has sent. */
export const answerOf = (sent: Promise<Response>) => sent.then(readResponse, onNoAnswer);
