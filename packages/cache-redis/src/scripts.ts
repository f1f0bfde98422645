// Lua, because each of these steps has to be atomic across replicas.

/**
 * ARGV: value, milliseconds to keep it (0 for ever), and the digest if there is one. HSET comes
 * first, because a full server lets a script that began by deleting write all it likes.
 */
export const SET_ENTRY = `
  redis.call("HSET", KEYS[1], "value", ARGV[1])
  if ARGV[3] then redis.call("HSET", KEYS[1], "digest", ARGV[3])
  else redis.call("HDEL", KEYS[1], "digest") end
  if ARGV[2] == "0" then redis.call("PERSIST", KEYS[1])
  else redis.call("PEXPIRE", KEYS[1], ARGV[2]) end`;

/** The first release kept pages under addresses with a user:password@. */
export const DELETE_IF_LOGIN = `
  local value = redis.call("HGET", KEYS[1], "value")
  if not (value and string.find(value, '^{"url":"https?://[^/]*@')) then return 0 end
  return redis.call("DEL", KEYS[1])`;

export const DELETE_UNLESS_PERMANENT = `
  if redis.call("PTTL", KEYS[1]) < 0 then return 0 end
  return redis.call("DEL", KEYS[1])`;

/** ARGV: holder, milliseconds. */
export const CLAIM = `
  local holder = redis.call("GET", KEYS[1])
  if holder and holder ~= ARGV[1] then return 0 end
  redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
  return 1`;

/** ARGV: holder. */
export const RELEASE = `
  if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("DEL", KEYS[1]) end`;

/** ARGV: name, amount, name, amount, and so on. */
export const INCREMENT = `
  for at = 1, #ARGV, 2 do redis.call("HINCRBY", KEYS[1], ARGV[at], ARGV[at + 1]) end`;

/** ARGV: the state expected, its replacement. Returns the state that was there. */
export const SWAP = `
  local found = redis.call("GET", KEYS[1]) or "{}"
  if found == ARGV[1] then redis.call("SET", KEYS[1], ARGV[2]) end
  return found`;
