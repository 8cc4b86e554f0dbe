-- Sends the file's requests in turn. Each line has a method, path, cookie, CSRF token and body, with tabs between.
-- NUMBER in a body stands for a number that is new each time.
local lines = {}
local sent = 0

function init(args)
  for line in io.lines(args[1]) do
    local method, path, cookie, token, body = line:match("(.-)\t(.-)\t(.-)\t(.-)\t(.*)")
    local headers = { Cookie = cookie, ["X-CSRFToken"] = token, ["Content-Type"] = "application/json" }
    table.insert(lines, { method = method, path = path, headers = headers, body = body })
  end
end

function request()
  sent = sent + 1
  local line = lines[sent % #lines + 1]
  return wrk.format(line.method, line.path, line.headers, line.body ~= "" and (line.body:gsub("NUMBER", sent)) or nil)
end
