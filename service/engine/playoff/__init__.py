"""The playoff (王中王): the best roll of each seat ranks it, and roll-offs settle ties."""
