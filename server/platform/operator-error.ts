/** A mistake that whoever runs the command can fix. It is printed as it stands, without a stack. */
export class OperatorError extends Error {}
