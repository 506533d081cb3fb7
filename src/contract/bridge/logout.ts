import { tell } from './message';

export const logout = tell('logout');
