/** A guest as the organiser reads them. */
type Guest = Required<Replies["Guest"]>;
