/** A link for friends may name this server by another address, where the browser remembers nothing. */
export const onThisDevice = (link: string) => new URL(link).hash;
