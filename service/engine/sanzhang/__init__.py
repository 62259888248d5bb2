"""拼三张: Zha Jin Hua with hidden hands and bets. Chips are a score, never money."""
