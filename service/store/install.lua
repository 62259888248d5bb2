-- Puts a game's staged keys in the place of its live ones, all or none.
-- KEYS: the staged keys, their live names in the same order, then any other keys of the old game.
local channel, overwrite, parts = ARGV[1], ARGV[2] == '1', cjson.decode(ARGV[3])
local measures = {hash = 'HLEN', list = 'LLEN', string = 'STRLEN'}

if not overwrite and redis.call('EXISTS', unpack(KEYS, #parts + 1)) > 0 then
  redis.call('UNLINK', unpack(KEYS, 1, #parts))
  return 'kept'
end
for index, part in ipairs(parts) do
  if redis.call(measures[part.kind], KEYS[index]) ~= part.length then
    return 'incomplete'
  end
end

redis.call('UNLINK', unpack(KEYS, #parts + 1))
for index, part in ipairs(parts) do
  local live = KEYS[#parts + index]
  redis.call('RENAME', KEYS[index], live)
  if part.expires_at == 0 then
    redis.call('PERSIST', live)
  else
    redis.call('PEXPIREAT', live, string.format('%d', part.expires_at))
  end
end
redis.pcall('PUBLISH', channel, '')
return 'restored'
