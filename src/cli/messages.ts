/** A mistyped command is quoted back, and may hold a database's password. */
const CONNECTION_STRING = /postgres(?:ql)?:\/\/\S*(?:.*@\S*)?/gi;

export function warn(message: string): void {
  console.error(`arcade-night: ${message.replace(CONNECTION_STRING, 'postgres://…')}`);
}
