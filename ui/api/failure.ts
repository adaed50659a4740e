/** A failure whose message is fit to show. `kind` names the cause, as `PlywiseError.kind` does. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly kind: string,
  ) {
    super(message);
  }
}
