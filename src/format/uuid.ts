/** A random UUID. `crypto.randomUUID` needs Chromium 92. */
export function uuid(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place, index: number) => {
    const random = Number(bytes[index]);
    return (place === 'x' ? random % 16 : 8 + (random % 4)).toString(16);
  });
}
