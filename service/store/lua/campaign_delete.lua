-- Deletes a campaign, unless it has had a commit, or has issued more vouchers than ARGV[2].
local head = redis.call('HMGET', KEYS[1], 'commit', 'figures')
if head[1] then
  local issued = cjson.decode(head[2]).counts.issued or 0
  if head[1] ~= ARGV[1] or (ARGV[2] ~= '' and issued > tonumber(ARGV[2])) then
    return 0
  end
end
for index = 1, #KEYS do
  redis.call('UNLINK', KEYS[index])
end
return 1
