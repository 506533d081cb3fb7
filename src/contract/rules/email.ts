import { visible } from './words';

export const EMAIL_LIMIT = 100;

export const STRAY_IN_EMAIL = /[^\w&'+.@-]/u;

/** A pasted `mailto:a@b.vn` or `Name <a@b.vn>` gives the address alone. */
export const bareEmail = (value: string) =>
  visible(value).replace(/^\s*mailto:|^[^<>@]*<([^<>@]+@[^<>@]+)>\s*$/i, '$1');

export const isEmail = (value: string) =>
  value.length <= EMAIL_LIMIT &&
  /^[\w&'+-]+(\.[\w&'+-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z]{2,}$/i.test(value);
