type SanZhangGameFields = "betting" | "deals" | "dealt" | "hand" | "reveal" | "stake_factor" | "next_deal" | "full";
type SanZhangFields = SanZhangGameFields | "chips" | "net" | "wins" | "sitting_out";
type SanZhangTable = Table<SanZhangFields>;

/** The body of an `act`. */
type Act = { action: string; stake?: number; with?: number };
