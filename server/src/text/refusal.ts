/** What the user asked for cannot be done, for the reason in the message. Nothing has been changed. */
export class Refusal extends Error {}
