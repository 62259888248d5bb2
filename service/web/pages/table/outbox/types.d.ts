/** A move that the host has entered at a real table. */
interface EnteredMove {
  route: "roll" | "skip";
  body: object;
  /** It is missing where all play at once. */
  seat?: number;
  /** Names the move to the host. */
  label: string;
}

/** An entered move, as it is stored until the log shows it. */
interface WaitingMove extends EnteredMove {
  /** A roll is sent with this as its salt, by which it is found in the log. */
  id: string;
  order: number;
  run: number;
  /** The move is meant to be the first after this `seq`, apart from the waiting moves before it. */
  since: number;
  /** Identifies the players that it was entered for. */
  players: string;
  /** The `if_seq` with which it was last sent. It can only have become the event after that. */
  sentAt?: number;
  /** The host has taken it back after it was sent, so it must be undone if it arrives. */
  withdrawn?: boolean;
}

/** Says why the first waiting move cannot be sent until the host decides. */
interface Hold {
  move: WaitingMove;
  reason: "noAccess" | "otherRun" | "over" | "otherPlayer" | "movedOn" | "refused" | "recorded";
  detail?: string;
}

type Outbox = ReturnType<typeof import("./outbox.js").createOutbox>;
