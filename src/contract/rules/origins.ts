type Address = Record<'protocol' | 'origin' | 'username' | 'password', string>;

/** Whether an address is on one of these origins, or of an app's scheme listed as `scheme://`, and names no user. */
export const isAmong = ({ protocol, origin, username, password }: Address, origins: string[]) =>
  origins.includes(/^https?:$/.test(protocol) ? origin : `${protocol}//`) && !username && !password;
