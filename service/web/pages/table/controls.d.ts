import "../../games/protocol.js";

declare module "../../games/protocol.js" {
  interface Controls {
    /** What else the host should know before marking away the seat whose turn it is. */
    awayWarning?(): string;
  }
}
