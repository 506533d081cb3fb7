import { expect, it } from 'vitest';
import { readOwnApi } from '../../simulator/state/own-api';

it.each([
  ['https://api.example.com', 'a.b.c'],
  [' HTTPS://API.example.com:443/ ', ' Bearer a.b\n.c\n'],
])('takes %j and %j as people paste them', (address, token) => {
  expect(readOwnApi(address, token)).toEqual({ origin: 'https://api.example.com', token: 'a.b.c' });
});

it.each([
  ['api.example.com', 'a', /origin alone/],
  ['localhost:8080', 'a', /origin alone/],
  ['https://api.example.com/api/auth', 'a', /origin alone/],
  ['https://api.example.com', ' ', /app token/],
  ['https://api.example.com', 'mã', /app token/],
])('refuses %j with %j, and says which', (address, token, message) => {
  expect(() => readOwnApi(address, token)).toThrow(message);
});
