-- One new answer in each request, for each of the learners in turn. The file has a line "token cursor cards…" for each.
local learners = {}
local sent = 0

function init(args)
  for line in io.lines(args[1]) do
    local token, cursor, rest = line:match("(%S+) (%S+) (.*)")
    local cards = {}
    for card in rest:gmatch("%S+") do table.insert(cards, card) end
    table.insert(learners, { headers = { Authorization = "Bearer " .. token }, cards = cards, cursor = cursor, answers = 0 })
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
    '{"device":"00000000-0000-4000-8000-000000000001","cursor":"%s","events":[{"id":"%s","type":"cardReviewed","card":"%s","rating":"good","at":"%s"}]}',
    learner.cursor, id(), learner.cards[learner.answers % #learner.cards + 1], at)
  learner.answers = learner.answers + 1
  return wrk.format("POST", "/api/v1/sync", learner.headers, body)
end

-- wrk does not say whose reply this is, but the end of the answer's id does.
function response(status, headers, body)
  local number, cursor = body:match('"results":%[{"id":"%x+%-0000%-4000%-8000%-(%x+)"'), body:match('"cursor":"([^"]+)"')
  if number and cursor then learners[tonumber(number, 16) % #learners + 1].cursor = cursor end
end
