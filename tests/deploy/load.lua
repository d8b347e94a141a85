-- For wrk: GETs that no cache has seen, POSTs, and work that goes to a worker.
local count = os.time() % 1000 * 1000000

function request()
  count = count + 1
  if count % 10 == 0 then
    return wrk.format("POST", "/coverage", {}, '[{"n":20000,"x":1},{"n":8,"x":4}]')
  elseif count % 2 == 0 then
    return wrk.format("POST", "/nmover", {}, '{"n":' .. count .. "}")
  end
  return wrk.format("GET", "/nmover?n=" .. count)
end
