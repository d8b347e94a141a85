-- For wrk: GETs that no cache has seen, POSTs, and work that goes to a worker.
local count = 0

function request()
  count = count + 1
  if count % 10 == 0 then
    return wrk.format("POST", "/coverage", {}, '[{"n":20000,"x":1},{"n":8,"x":4}]')
  elseif count % 2 == 0 then
    return wrk.format("POST", "/nmover", {}, '{"n":' .. count .. "}")
  end
  return wrk.format("GET", "/nmover?n=" .. 1000000 + count)
end
