-- Reads some ranks at one moment, with the campaign's figures and the number of players ranked.
local hash, players, ranking = 1, 3, 4
local ids = redis.call('ZRANGE', KEYS[ranking], ARGV[1], ARGV[2])
for index, member in ipairs(ids) do
  ids[index] = string.sub(member, 13)
end
return {
  redis.call('HGET', KEYS[hash], 'figures'),
  redis.call('ZCARD', KEYS[ranking]),
  ids,
  #ids > 0 and redis.call('HMGET', KEYS[players], unpack(ids)) or {},
}
