-- Reads, at one moment, the hashes whose latest commit is not the one that the caller has.
-- ARGV[1] has those commits' ids, each followed by a space.
local changed, index = {}, 0
for known in string.gmatch(ARGV[1], '(%S*) ') do
  index = index + 1
  if redis.call('HGET', KEYS[index], 'commit') ~= known then
    changed[#changed + 1] = {index, redis.call('HMGET', KEYS[index], 'format', 'commit', 'snapshot')}
  end
end
return changed
