export const EMAIL_LIMIT = 100;

export const isEmail = (value: string) =>
  value.length <= EMAIL_LIMIT &&
  /^[\w+-]+(\.[\w+-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z]{2,}$/i.test(value);
