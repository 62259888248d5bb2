-- Follows a chain of entries back from one seq, until it passes another or has read enough.
local seq, after, most = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local found = {}
while tonumber(seq) > after and #found < most do
  local entry = redis.call('XRANGE', KEYS[1], seq, seq)[1]
  if not entry then
    break
  end
  found[#found + 1], seq = entry, entry[2][2]
end
return found
