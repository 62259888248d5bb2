"""Bo Bing (博饼): six dice in a bowl, for a pool of prizes."""
