// A client as a user would write it, on types generated from openapi.yaml. A new route needs no
// line here, since openapi.test.js writes a call for every operation.
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

export async function readReplies(baseUrl: string): Promise<Partial<Record<keyof paths, boolean>>> {
  const api = createClient<paths>({ baseUrl });
  const parseAs = "text";
  const says = ({ data }: { data?: string }, text: string) => Boolean(data?.includes(text));

  const walk = { query: { x: 1, y: 1, d: "81.42" } };
  const tiles = { query: { n: 8, x: 4 } };
  const queen = { query: { square: "h8" } };
  const batch = (await api.POST("/nmover", { body: [{ n: 10 }, { n: 0 }] })).data;
  const shared = (await api.POST("/coverage", { params: { query: { n: 8 } }, body: [{ x: 4 }] })).data;
  // This compiles only if the reply cannot be a string.
  const single: object | undefined = (await api.POST("/board/paths", { body: { piece: "knight", from: [0, 0], to: "h8" } })).data;
  const route = await api.GET("/nmover/route", { params: { query: { n: 5, x: 2, y: 2 } } });
  const refused = await api.GET("/nmover/moves", { params: { query: { n: 5, limit: -1 } } });
  const index = (await api.GET("/")).data;
  return {
    "/walk": (await api.GET("/walk", { params: walk })).data?.exact.x === "-0.42",
    "/nmover": Array.isArray(batch) && "fraction" in batch[0] && batch[0].fraction === "1/2" && "error" in batch[1],
    "/nmover/moves": refused.error?.parameter === "limit",
    "/nmover/route": route.data?.reachable === true && route.data.route.length > 0 && route.data.moves === "4",
    "/coverage": Array.isArray(shared) && "covered" in shared[0] && shared[0].covered === "309",
    "/coverage/board": (await api.GET("/coverage/board", { params: queen })).data?.percent === 34.38,
    "/board/paths": single !== undefined && "path_count" in single && single.path_count === "108",
    "/walk.svg": says(await api.GET("/walk.svg", { params: walk, parseAs }), "-0.42"),
    "/nmover.svg": says(await api.GET("/nmover.svg", { params: { query: { n: 10 } }, parseAs }), "1/2"),
    "/coverage.svg": says(await api.GET("/coverage.svg", { params: tiles, parseAs }), "43.28"),
    "/coverage/board.svg": says(await api.GET("/coverage/board.svg", { params: queen, parseAs }), "34.38"),
    "/": typeof index === "object" && index.name === "gridsolve",
    "/openapi.yaml": says(await api.GET("/openapi.yaml", { parseAs }), "openapi: 3.1"),
    "/healthz": (await api.GET("/healthz")).data?.status === "ok",
    "/metrics": says(await api.GET("/metrics", { parseAs }), "gridsolve_requests_total"),
  };
}
