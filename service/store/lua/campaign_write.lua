-- Stores one write of a campaign, unless something that it was decided from has changed.
-- store/campaigns.py describes the plan. An error would keep the writes before it, so every check
-- precedes every write.
local hash, log, players, ranking, vouchers, wins, retries = 1, 2, 3, 4, 5, 6, 7
local plan, entry, record, snapshot, retry, retry_record = cjson.decode(ARGV[1]), unpack(ARGV, 2, 6)
local KEPT_WINS = 20

local head = redis.call('HMGET', KEYS[hash], 'commit', 'figures')
local figures = cjson.decode(head[2] or '{"seq":-1,"last":0,"clock":0,"day":0,"counts":{}}')
if (head[1] or '') ~= plan.parent or (plan.seq and plan.seq ~= figures.seq + 1) then
  return 'conflict'
end
if plan.before and math.max(tonumber(redis.call('TIME')[1]), figures.clock) >= plan.before then
  return 'conflict'
end
if plan.day > figures.day then
  figures.day = plan.day
  for name in pairs(figures.counts) do
    if string.sub(name, 1, 6) == 'today:' then
      figures.counts[name] = nil
    end
  end
end
for name, most in pairs(plan.at_most or {}) do
  if (figures.counts[name] or 0) > most then
    return 'conflict'
  end
end
-- A player's record starts with two seqs: of their latest event, and of reaching their total.
local former = plan.player and redis.call('HGET', KEYS[players], plan.player)
local previous = plan.player and tonumber(string.sub(former or '0', 1, 12), 16) or figures.last
if (plan.player and previous ~= plan.previous)
    or (plan.issues and redis.call('HEXISTS', KEYS[vouchers], plan.issues) == 1)
    or (retry ~= '' and redis.call('HEXISTS', KEYS[retries], retry) == 1) then
  return 'conflict'
end
if redis.call('XLEN', KEYS[log]) ~= figures.seq + 1 then
  return 'damaged'
end

-- At maxmemory Redis refuses a script's first write and none after it.
figures.clock = math.max(figures.clock, plan.at)
if entry ~= '' then
  figures.seq = figures.seq + 1
  figures.last = plan.player and figures.last or figures.seq
  local id = string.format('%d-%d', figures.seq, figures.clock)
  redis.call('XADD', KEYS[log], id, 'previous', string.format('%d', previous), 'entry', entry)
end
local seq = string.format('%012x', figures.seq)
for _, name in ipairs(plan.counts or {}) do
  figures.counts[name] = (figures.counts[name] or 0) + 1
end
redis.call('HSET', KEYS[hash], 'figures', cjson.encode(figures))
if snapshot ~= '' then
  redis.call('HSET', KEYS[hash], 'format', plan.format, 'commit', plan.commit, 'snapshot', snapshot)
end
if plan.player then
  local was_reached = former and string.sub(former, 13, 24) or seq
  local reached = plan.scores and seq or was_reached
  redis.call('HSET', KEYS[players], plan.player, seq .. reached .. record)
  -- Redis sorts equal scores by their members, so whoever reached a total first is ahead.
  if plan.points then
    redis.call('ZREM', KEYS[ranking], was_reached .. plan.player)
    if plan.points > 0 then
      redis.call('ZADD', KEYS[ranking], string.format('%d', -plan.points), reached .. plan.player)
    end
  end
end
if plan.issues then
  redis.call('HSET', KEYS[vouchers], plan.issues, string.format('%d', figures.seq))
  redis.call('LPUSH', KEYS[wins], string.format('%d', figures.seq))
  redis.call('LTRIM', KEYS[wins], 0, KEPT_WINS - 1)
elseif plan.redeems then
  local won_at = redis.call('HGET', KEYS[vouchers], plan.redeems) or '0'
  redis.call('HSET', KEYS[vouchers], plan.redeems, string.format('%s %d', won_at, figures.clock))
end
if retry ~= '' then
  redis.call('HSET', KEYS[retries], retry, seq .. retry_record)
end
if plan.expires_at or redis.call('PTTL', KEYS[hash]) >= 0 then
  for index = 1, #KEYS do
    if plan.expires_at then
      redis.call('EXPIREAT', KEYS[index], string.format('%d', plan.expires_at))
    else
      redis.call('PERSIST', KEYS[index])
    end
  end
end
if plan.channel then
  redis.pcall('PUBLISH', plan.channel, '')
end
return {figures.seq, figures.clock}
