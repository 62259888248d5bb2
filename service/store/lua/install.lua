-- Puts a game's staged keys in the place of its live ones, all or none.
-- KEYS: the staged keys, their live names in the same order, any other keys of the old game, and
-- last the hash of the party with this id, whose commit must be the given one (empty if none).
local overwrite, parts, party_commit = ARGV[1] == '1', cjson.decode(ARGV[2]), ARGV[3]
local party, last_live = #KEYS, #KEYS - 1

local function discard(outcome)
  for staged = 1, #parts do
    redis.call('UNLINK', KEYS[staged])
  end
  return outcome
end

for live = #parts + 1, last_live do
  if not overwrite and redis.call('EXISTS', KEYS[live]) == 1 then
    return discard('kept')
  end
end
if (redis.call('HGET', KEYS[party], 'commit') or '') ~= party_commit then
  return overwrite and 'changed' or discard('changed')
end
for staged, part in ipairs(parts) do
  local length = part.kind == 'hash' and redis.call('HLEN', KEYS[staged])
    or part.kind == 'list' and redis.call('LLEN', KEYS[staged])
    or redis.call('STRLEN', KEYS[staged])
  if length ~= part.length then
    return 'incomplete'
  end
end

for live = #parts + 1, last_live do
  redis.call('UNLINK', KEYS[live])
end
for staged, part in ipairs(parts) do
  local live = #parts + staged
  redis.call('RENAME', KEYS[staged], KEYS[live])
  if part.expires_at == 0 then
    redis.call('PERSIST', KEYS[live])
  else
    local expires_at = string.format('%d', part.expires_at)
    redis.call('PEXPIREAT', KEYS[live], expires_at)
  end
end
return 'restored'
