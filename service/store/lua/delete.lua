-- Deletes the keys, unless a commit to the first has followed the one that was read.
local latest = redis.call('HGET', KEYS[1], 'commit')
if latest and latest ~= ARGV[1] then
  return 0
end
for index = 1, #KEYS do
  redis.call('UNLINK', KEYS[index])
end
return 1
