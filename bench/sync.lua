-- One new answer in each request, for each of the learners in turn. The file has a line "token cursor cards…" for each.
local learners = {}
local sent = 0

function init(args)
  for line in io.lines(args[1]) do
    local token, epoch, seq, rest = line:match("(%S+) (%w+)%.(%d+) (.*)")
    local cards = {}
    for card in rest:gmatch("%S+") do table.insert(cards, card) end
    table.insert(learners, { headers = { Authorization = "Bearer " .. token }, cards = cards, epoch = epoch, seq = tonumber(seq) })
  end
  math.randomseed(os.time())
  at = os.date("!%Y-%m-%dT%H:%M:%SZ")
end

local function id()
  return string.format("%08x-0000-4000-8000-%012x", math.random(0, 0x7fffffff), sent)
end

function request()
  sent = sent + 1
  local learner = learners[sent % #learners + 1]
  local body = string.format(
    '{"device":"00000000-0000-4000-8000-000000000001","cursor":"%s.%d","events":[{"id":"%s","type":"cardReviewed","card":"%s","rating":"good","at":"%s"}]}',
    learner.epoch, learner.seq, id(), learner.cards[learner.seq % #learner.cards + 1], at)
  learner.seq = learner.seq + 1
  return wrk.format("POST", "/api/v1/sync", learner.headers, body)
end
