# The source of openapi.yaml: edit this file, and run `make openapi`. It is OpenAPI, except that
# - each of `routes` becomes a path and its schemas, by way of a template in templates.yaml;
# - a parameter is in the query, and gives its schema by name, and as `json` the wider one that it has in JSON;
# - the version is that of include/gridsolve/version.h;
# - a list of types at the top of a named schema becomes `oneOf`;
# - an alternative of a reply's `oneOf` that has a `title` becomes a schema of that name.
openapi: 3.1.0
info:
  title: gridsolve
  version: $version
  summary: Exact answers to questions about the square grid.
  license: { name: MIT, identifier: MIT }
  description: |
    Numbers are read exactly as written, from JSON numbers and strings alike. Exact values, and
    every integer that can pass 2^53, come back as strings. Send such integers in quotes too:
    JavaScript rounds them otherwise. Rounding is half away from zero. Names ignore letter case, and
    an optional parameter that is null or empty is absent. Expect new fields and error codes.

    A number may be an expression, like `2^64+1`, `20!` or `fib(90)`, or a range, like `1..100` or
    `0..1:1/4`. Ranges make the reply a batch, with a row for each combination. Wherever a range may
    stand, a number may use the name of an earlier parameter that is given, as in `n=1..40&x=1..n`.

    A question is read in one way or refused, so `5,100,125` is no number, and `12.000` and
    `1.23457E+15` are no whole ones. A table has one decimal mark. Text is UTF-8, unless it has
    UTF-16's byte-order mark or a table's Content-Type names a `charset`.

    Every route answers HEAD and OPTIONS, and every reply allows CORS.

    | Limit | |
    |---|---|
    | A number | 1,000 digits, and an exponent within ±1,000 |
    | An expression | 100 operators, 16 levels of brackets, and values of 4,000 digits |
    | URL; body | 8 KiB; 8 MiB |
    | Nesting; batch | 16 levels; 100,000 items, rows of a table or combinations of ranges |
    | Reply | 64 MiB of answers |
    | Time | 10 s by default, queueing included, shared by a batch |
servers:
  - url: .
    description: The server that this file came from
security: []

routes:
  /walk:
    template: json
    name: Walk
    summary: Walk along a square
    description: |
      Starts at (`x`, `y`) and goes `d` along the square that is centred on the origin and passes
      through the start. The origin stays where it is.
    parameters: &walk [WalkX, WalkY, WalkDistance, WalkDigits]
    reply:
      type: object
      required: [x, "y", exact, radius]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        x:
          type: number
          description: Without `digits`, the whole decimal if it ends, else at least 17 digits and 4 decimals.
        "y": { type: number }
        exact:
          type: object
          required: [x, "y"]
          properties:
            x: { $ref: "#/components/schemas/Exact" }
            "y": { $ref: "#/components/schemas/Exact" }
        radius: { $ref: "#/components/schemas/Exact" }
      examples:
        - { x: -0.42, "y": 1, exact: { x: "-0.42", "y": "1" }, radius: "1" }

  /nmover:
    template: json
    name: Share
    summary: The share of the board that a piece reaches
    description: |
      An N-mover jumps to any cell exactly √N away. If `denominator` is s², it reaches the cells
      where s divides x and y; if it is 2s², (x + y)/s is even as well. A piece with no move
      reaches nothing. Above 2^64, primality is Baillie-PSW and not a proof.
    parameters: [Piece, ShareDigits]
    reply:
      type: object
      required: ["n", fraction, numerator, denominator, proportion]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        "n": { $ref: "#/components/schemas/BigInteger" }
        fraction: &share { type: string, pattern: "^(0|1|1/[0-9]+)$" }
        numerator: { $ref: "#/components/schemas/BigInteger" }
        denominator: { $ref: "#/components/schemas/BigInteger" }
        proportion: { type: number, description: "Without `digits`, rounded to 17 significant digits." }
      examples:
        - { "n": "10", fraction: 1/2, numerator: "1", denominator: "2", proportion: 0.5 }

  /nmover/moves:
    template: json
    name: Moves
    summary: A piece's moves
    description: |
      Every 0 ≤ a ≤ b with a² + b² = N. The counts are exact even if the list is cut.
    parameters: [Piece, PairLimit]
    reply:
      type: object
      required: ["n", move_count, pair_count, pairs, truncated]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        "n": { $ref: "#/components/schemas/BigInteger" }
        move_count: { $ref: "#/components/schemas/BigInteger" }
        pair_count: { $ref: "#/components/schemas/BigInteger" }
        pairs:
          type: array
          description: By rising a. If `truncated`, a fixed subset, and not always the smallest pairs.
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: { $ref: "#/components/schemas/BigInteger" }
        truncated: { type: boolean }
      examples:
        - "n": "25"
          move_count: "12"
          pair_count: "2"
          pairs: [["0", "5"], ["3", "4"]]
          truncated: false

  /nmover/route:
    template: json
    name: Route
    summary: The fewest moves to a cell
    description: |
      Let M be the product of N's primes 1 mod 4, with their powers. The route is proved shortest at
      any distance if M is at most 10,000, or a prime of any size times a number up to 1,000 that
      it does not divide. Otherwise `optimal` says whether it is. An unreachable cell is a 200.
    parameters: [Piece, TargetX, TargetY]
    reply:
      oneOf:
        - title: MoverRouteFound
          allOf:
            - &mover
              type: object
              required: ["n"]
              properties:
                id: { type: string }
                input: { $ref: "#/components/schemas/Input" }
                "n": { $ref: "#/components/schemas/BigInteger" }
            - $ref: "#/components/schemas/Reached"
        - title: NoMoverRoute
          allOf: [*mover, { $ref: "#/components/schemas/Unreachable" }]
      examples:
        - "n": "5"
          reachable: true
          moves: "50"
          optimal: true
          lower_bound: "50"
          route: [{ dx: "2", dy: "1", times: "50" }]
        - { "n": "2", reachable: false }

  /nmover/why:
    template: json
    name: Reason
    summary: Why a share is what it is
    description: |
      It factors no further than `/nmover`.
    parameters: [Piece]
    reply:
      type: object
      required: ["n", fraction, factors, unfactored, reason]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        "n": { $ref: "#/components/schemas/BigInteger" }
        fraction: *share
        factors:
          type: array
          description: The primes that were found, rising. With `unfactored` they multiply to N.
          items:
            type: object
            required: [prime, exponent]
            properties:
              prime: { $ref: "#/components/schemas/BigInteger" }
              exponent: { type: integer }
        unfactored: { $ref: "#/components/schemas/BigInteger" }
        reason: { type: string, description: For people. Its wording may change. }

  /coverage:
    template: json
    name: Coverage
    summary: Queens on a Fibonacci tile
    description: |
      Squares of side 1, 1, 2, 3, 5, … form a spiral: the second to the right of the first, then
      above, left, below. The reply is the share that queens on all of tile `x` attack or stand on.
    parameters: &coverage [Tiles, Tile, PercentDigits]
    reply:
      allOf:
        - type: object
          required: ["n", x]
          properties:
            "n": { type: integer }
            x: { type: integer }
        - $ref: "#/components/schemas/BoardCoverage"
      examples:
        - "n": 8
          x: 4
          percent: 43.28
          covered: "309"
          total: "714"
          board: { width: "34", height: "21" }
          tile: { left: "21", bottom: "5", size: "3" }

  /coverage/board:
    template: json
    name: BoardCoverage
    summary: A block of queens on any board
    description: |
      The block has to lie on the board.
    parameters: &board [Width, Height, Square, Left, Bottom, Size, PercentDigits]
    needs: "`square`, or `left` and `bottom`"
    reply:
      type: object
      required: [percent, covered, total, board, tile]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        percent: { type: number, minimum: 0, maximum: 100 }
        covered: { $ref: "#/components/schemas/BigInteger" }
        total: { $ref: "#/components/schemas/BigInteger" }
        board:
          type: object
          required: [width, height]
          properties:
            width: { $ref: "#/components/schemas/BigInteger" }
            height: { $ref: "#/components/schemas/BigInteger" }
        tile:
          type: object
          description: The queens, in cells from the board's lower left corner, from 0.
          required: [left, bottom, size]
          properties:
            left: { $ref: "#/components/schemas/BigInteger" }
            bottom: { $ref: "#/components/schemas/BigInteger" }
            size: { $ref: "#/components/schemas/BigInteger" }
      examples:
        - percent: 34.38
          covered: "22"
          total: "64"
          board: { width: "8", height: "8" }
          tile: { left: "7", bottom: "7", size: "1" }

  /piece:
    template: json
    name: PieceShare
    summary: The share of the infinite board that any piece reaches, and its moves
    parameters: [AnyPiece]
    reply:
      allOf:
        - &piece
          type: object
          required: [piece]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            piece: &spelling { type: string, description: "The leaps as a ≤ b, sorted, and joined by `+`." }
        - type: object
          required: [fraction, numerator, denominator, proportion, steps]
          properties:
            fraction: *share
            numerator: { $ref: "#/components/schemas/BigInteger" }
            denominator: { $ref: "#/components/schemas/BigInteger" }
            proportion: { type: number }
            steps:
              type: array
              description: Each direction once.
              items:
                type: object
                required: [dx, dy, rider]
                properties:
                  dx: { $ref: "#/components/schemas/BigInteger" }
                  dy: { $ref: "#/components/schemas/BigInteger" }
                  rider: { type: boolean }

  /piece/route:
    template: json
    name: PieceRoute
    summary: The fewest moves of a leaper to a cell of the infinite board
    description: |
      Always `optimal`. The piece is one leap of any size, or several whose numbers are at most 30,
      and has no rider.
    parameters: [AnyPiece, TargetX, TargetY]
    reply:
      oneOf:
        - title: PieceRouteFound
          allOf: [*piece, { $ref: "#/components/schemas/Reached" }]
        - title: NoPieceRoute
          allOf: [*piece, { $ref: "#/components/schemas/Unreachable" }]

  /piece/reach:
    template: json
    name: Reach
    summary: How many cells a leaper reaches in a number of moves
    description: |
      On the infinite board. `moves` times the piece's largest number may be at most 4,096.
    parameters: [AnyPiece, ReachMoves]
    reply:
      allOf:
        - *piece
        - type: object
          required: [moves, exactly, within]
          properties:
            moves: { $ref: "#/components/schemas/BigInteger" }
            exactly: { $ref: "#/components/schemas/BigInteger" }
            within: { $ref: "#/components/schemas/BigInteger" }
      examples:
        - { piece: "1,2", moves: "5", exactly: "120", within: "325" }

  /board/route:
    template: json
    name: BoardRoute
    summary: A shortest path on a board with edges and blocked cells
    description: |
      A leaper jumps over anything, and a rider stops before the first blocked cell on which it
      would land. The start counts as free, and so does a target that is given as a mark or, without
      `walls` or `free`, on which the map has a letter other than `x`. The board may have 4,000,000 cells.
    parameters: [AnyPiece, Start, MapWidth, MapHeight, Map, Blocked, Walls, Free, Coordinates, Diagonals, Target]
    reply:
      oneOf:
        - title: BoardRouteFound
          allOf:
            - &pieceOnBoard
              type: object
              required: [piece]
              properties:
                id: { type: string }
                input: { $ref: "#/components/schemas/Input" }
                warning: { $ref: "#/components/schemas/Warning" }
                piece: *spelling
            - type: object
              required: [reachable, moves, path]
              properties:
                reachable: { type: boolean, const: true }
                moves: { $ref: "#/components/schemas/BigInteger" }
                path:
                  type: array
                  description: The cells as `coordinates` has them, from the start to the target.
                  items: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }
                squares:
                  type: array
                  description: Their names, on a board up to 26 wide.
                  items: { type: string }
        - title: NoBoardRoute
          allOf: [*pieceOnBoard, { $ref: "#/components/schemas/Unreachable" }]
      examples:
        - { piece: "1,2", reachable: true, moves: "1", path: [[0, 0], [2, 1]], squares: [a1, c2] }

  /board/distances:
    template: json
    name: Distances
    summary: The fewest moves to every cell of a board
    description: |
      A cell's distance is from the nearest start. The board may have 4,000,000 cells.
    parameters: [AnyPiece, Starts, MapWidth, MapHeight, Map, Blocked, Walls, Free, Coordinates, Diagonals, MostMoves]
    reply:
      allOf:
        - *pieceOnBoard
        - type: object
          required: [width, height, reached, total, percent, counts, distances]
          properties:
            width: { type: integer }
            height: { type: integer }
            reached: { $ref: "#/components/schemas/BigInteger" }
            total: { $ref: "#/components/schemas/BigInteger" }
            percent: { type: number, description: "`reached` of the `total` of free cells." }
            counts:
              type: array
              description: How many cells take 0, 1, 2, … moves.
              items: { type: integer }
            distances:
              type: array
              description: Top row first, with null where a cell is blocked or not reached.
              items: { type: array, items: { type: [integer, "null"] } }

  /board/paths:
    template: json
    name: Paths
    summary: How many shortest paths there are on a board, and the first of them
    description: |
      The board is that of `/board/route`. A path is the cells on which the piece stops, so two moves
      that join the same two cells are one.
    parameters: [AnyPiece, Start, MapWidth, MapHeight, Map, Blocked, Walls, Free, Coordinates, Diagonals, Target, PathLimit]
    reply:
      oneOf:
        - title: PathsFound
          allOf:
            - *pieceOnBoard
            - type: object
              required: [reachable, moves, path_count, paths, truncated]
              properties:
                reachable: { type: boolean, const: true }
                moves: { $ref: "#/components/schemas/BigInteger" }
                path_count: { $ref: "#/components/schemas/BigInteger" }
                paths:
                  type: array
                  description: In dictionary order, in which a cell comes first if it is further left, or else lower.
                  items: { type: array, items: { type: array, minItems: 2, maxItems: 2, items: { type: integer } } }
                squares:
                  type: array
                  description: The same with the cells' names, on a board up to 26 wide.
                  items: { type: array, items: { type: string } }
                truncated: { type: boolean, description: Whether `paths` leaves any out. }
        - title: NoPaths
          allOf:
            - *pieceOnBoard
            - type: object
              required: [reachable, path_count]
              properties:
                reachable: { type: boolean, const: false }
                path_count: { type: string, const: "0" }

  /board/map:
    template: json
    name: MapReading
    summary: How a map is read as it is drawn
    description: |
      It needs no legend, fills short rows with spaces, and refuses only what cannot be split into cells.
    parameters: [DrawnMap, NamedWalls, NamedFree]
    reply:
      type: object
      required: [width, height, kinds, truncated]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        width: { type: integer }
        height: { type: integer }
        kinds:
          type: array
          description: The kinds of cell but the empty one, by falling count and then as first met, cut at 1,000.
          items:
            type: object
            required: [cell, count, legend]
            properties:
              cell: { type: string, description: The first such cell as it was written. A legend can name it so. }
              count: { type: integer }
              legend: { type: [string, "null"], description: "`walls`, `free` or `both`, if they name it." }
        truncated: { type: boolean }

  /walk/tests:
    template: list
    name: WalkTest
    summary: Questions on which wrong solutions to the walk fail
    description: A sound solution in doubles passes them, and none has over 1,000 laps.
    parameters: [WalkBound]
    reply:
      type: object
      required: [x, "y", d, expected, about]
      properties:
        id: { type: string }
        x: { $ref: "#/components/schemas/Exact" }
        "y": { $ref: "#/components/schemas/Exact" }
        d: { $ref: "#/components/schemas/Exact" }
        expected: &expected { type: string, description: As the puzzle's check gives it. }
        about: &about { type: string, description: What the question tries. Its wording may change. }

  /nmover/tests:
    template: list
    name: ShareTest
    summary: Questions on which wrong solutions to the N-mover fail
    description: A higher `max` adds numbers that break 32-bit integers and doubles. None has a prime factor above 1,000,000.
    parameters: [ShareBound]
    reply:
      type: object
      required: ["n", expected, about]
      properties:
        id: { type: string }
        "n": { $ref: "#/components/schemas/BigInteger" }
        expected: *expected
        about: *about

  /coverage/tests:
    template: list
    name: CoverageTest
    summary: Questions on which wrong solutions to the coverage fail
    description: Every tile of every board with up to `max` tiles.
    parameters: [CoverageBound, Base]
    reply:
      type: object
      required: ["n", x, expected, about]
      properties:
        id: { type: string }
        "n": { type: integer }
        x: { type: integer }
        expected: *expected
        about: *about

  /walk/check:
    template: json
    name: WalkCheck
    summary: Check your own answer to a walk
    description: |
      The question is `x`, `y` and `d`. A right answer is two numbers, or one complex number, each
      part of which is off by less than 10^-`digits`.
    parameters: [WalkCase, Answer, WalkTolerance, CheckedX, CheckedY, CheckedDistance]
    needs: "`case`, or `x`, `y` and `d`"
    reply: &verdict
      type: object
      required: [correct, expected, verdict]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        correct: { type: boolean }
        expected: { type: string, description: What the puzzle's own route gives as text. }
        verdict: { type: string, description: "`ok`, or `wrong` with the case, `expected`, and how an unusual answer was read." }

  /nmover/check:
    template: json
    name: ShareCheck
    summary: Check your own answer for a share
    description: |
      The question is `n`. A right answer is the share as a fraction or a pair in lowest terms, or as
      a decimal that is off by less than one unit in its last significant digit.
    parameters: [ShareCase, Answer, ShareTolerance, CheckedPiece]
    needs: "`case` or `n`"
    reply: *verdict

  /coverage/check:
    template: json
    name: CoverageCheck
    summary: Check your own answer for the queens' coverage
    description: |
      The question is `n` and `x`. A right answer is a percentage that is off by less than 10^-`digits`.
    parameters: [CoverageCase, Answer, CoverageTolerance, CheckedTiles, CheckedTile, Base]
    needs: "`case`, or `n` and `x`"
    reply: *verdict

  /walk.svg:
    template: picture
    name: Walk
    summary: A picture of a walk
    parameters: *walk

  /nmover.svg:
    template: picture
    name: Piece
    summary: A picture of the cells that a piece reaches, and of a route
    parameters: [Piece, Radius, DrawnX, DrawnY]

  /coverage.svg:
    template: picture
    name: Coverage
    summary: A picture of the Fibonacci tiles
    parameters: *coverage

  /coverage/board.svg:
    template: picture
    name: BoardCoverage
    summary: A picture of a chequered board
    parameters: *board

  /board.svg:
    template: picture
    name: Board
    summary: A picture of the distances on a board, and of a path
    description: |
      The board may have 10,000 cells.
    parameters: [AnyPiece, Starts, MapWidth, MapHeight, Map, Blocked, Walls, Free, Coordinates, Diagonals, MostMoves, DrawnTarget]

paths:
  /:
    get:
      operationId: getIndex
      summary: The routes, or the playground if `Accept` names `text/html`
      responses:
        "200":
          description: The index
          content:
            application/json: { schema: { $ref: "#/components/schemas/Index" } }
            text/html: { schema: { type: string } }
        4XX: { $ref: "#/components/responses/Refused" }

  /openapi.yaml:
    get:
      operationId: getDescription
      summary: This file
      responses:
        "200":
          description: The OpenAPI description
          content:
            application/yaml: { schema: { type: string }, example: "openapi: 3.1.0" }
        4XX: { $ref: "#/components/responses/Refused" }

  /healthz:
    get:
      operationId: getHealth
      summary: Whether the server takes requests
      responses:
        "200":
          description: It does
          content:
            application/json: { schema: { $ref: "#/components/schemas/Health" } }
        "503":
          description: It has been told to stop, and is draining
          content:
            application/json: { schema: { $ref: "#/components/schemas/Health" } }
        4XX: { $ref: "#/components/responses/Refused" }

  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus
      responses:
        "200":
          description: The Prometheus text format
          content:
            text/plain:
              schema: { type: string }
              example: gridsolve_requests_total{route="/nmover",status="200"} 1
        4XX: { $ref: "#/components/responses/Refused" }

components:
  parameters:
    WalkX:
      name: x
      required: true
      description: The start's x.
      schema: Rational
      example: 1
    WalkY:
      name: "y"
      required: true
      description: The start's y.
      schema: Rational
      example: 1
    WalkDistance:
      name: d
      required: true
      description: The distance, counter-clockwise; negative for clockwise.
      schema: Rational
      example: "81.42"
    WalkDigits:
      name: digits
      description: Rounds the numbers `x` and `y` to this many decimals.
      schema: Digits
    Piece:
      name: "n"
      required: true
      description: The squared length of a jump; the knight is 5.
      schema: Positive
      example: 10
    ShareDigits:
      name: digits
      description: Rounds `proportion` to this many decimals.
      schema: Digits
    PairLimit:
      name: limit
      description: The most pairs to list.
      schema: PairLimit
    PathLimit:
      name: limit
      description: The most paths to list.
      schema: PathLimit
    TargetX:
      name: x
      required: true
      description: The target's x.
      schema: Integer
      example: 7
    TargetY:
      name: "y"
      required: true
      description: The target's y.
      schema: Integer
      example: 3
    Radius:
      name: radius
      description: Cells shown each way; by default enough to see the moves and the route.
      schema: Radius
    DrawnX:
      name: x
      description: Together with `y`, draws the route to that cell.
      schema: Integer
      example: 7
    DrawnY:
      name: "y"
      description: Together with `x`, draws the route to that cell.
      schema: Integer
      example: 3
    Tiles:
      name: "n"
      required: true
      description: The number of tiles.
      schema: Tiles
      example: 8
    Tile:
      name: x
      required: true
      description: The tile with the queens, from 1 to `n`.
      schema: Positive
      example: 4
    PercentDigits:
      name: digits
      description: Decimals of `percent`.
      schema: PercentDigits
    Width:
      name: width
      description: The board's width.
      schema: Side
    Height:
      name: height
      description: The board's height.
      schema: Side
    Square:
      name: square
      description: The block's lower left cell. Give this, or `left` and `bottom`.
      schema: Square
      example: h8
    Left:
      name: left
      description: Cells to the left of the block.
      schema: Offset
    Bottom:
      name: bottom
      description: Cells below the block.
      schema: Offset
    Size:
      name: size
      description: The block's side.
      schema: BlockSize
    AnyPiece:
      name: piece
      required: true
      description: |
        Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
        `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
      schema: PieceName
      example: knight
    ReachMoves:
      name: moves
      required: true
      description: The number of moves.
      schema: Offset
      example: 5
    MostMoves:
      name: moves
      description: Stop after this many moves.
      schema: Offset
    Start:
      name: from
      required: true
      description: The cell where the piece stands.
      schema: CellText
      json: Cell
      example: a1
    Starts:
      name: from
      required: true
      description: The cells where pieces stand.
      schema: CellsText
      json: Cells
      example: a1
    Target:
      name: to
      required: true
      description: The cell to reach.
      schema: CellText
      json: Cell
      example: h8
    DrawnTarget:
      name: to
      description: With one start, draws a shortest path to this cell.
      schema: CellText
      json: Cell
      example: h8
    # These two state no default, since a tool would send it along with a map.
    MapWidth:
      name: width
      description: The board's width, which is 8 if there is neither this nor a map.
      schema: Positive
    MapHeight:
      name: height
      description: The board's height, which is 8 if there is neither this nor a map.
      schema: Positive
    Map:
      name: map
      description: The board drawn, top row first. Any `width` and `height` have to agree with it.
      schema: MapText
      json: Map
    DrawnMap:
      name: map
      required: true
      description: The board drawn, top row first.
      schema: MapText
      json: Map
      example: Sx./..E
    Blocked:
      name: blocked
      description: Blocked cells, besides those of the map.
      schema: CellsText
      json: Cells
    Walls:
      name: walls
      description: |
        Has the map read as it is drawn: these characters or numbers are blocked. Without `free`, all
        other cells are free, and get a warning if they are of several kinds. A map that seems to have
        a heading, labels, an indent or only one row is refused.
      schema: WallsText
      json: Walls
    Free:
      name: free
      description: |
        The reverse of `walls`: these characters or numbers are not blocked. Without `walls`, all other
        cells are blocked, and get a warning if they are of several kinds. With both, a cell that
        neither names is refused, unless it is empty or a mark in `from` or `to`.
      schema: WallsText
      json: Walls
    NamedWalls:
      name: walls
      description: Characters or numbers whose `legend` is to be `walls`.
      schema: WallsText
      json: Walls
    NamedFree:
      name: free
      description: Characters or numbers whose `legend` is to be `free`.
      schema: WallsText
      json: Walls
    # This states no default, since a map has to refuse numbers that come without it.
    Coordinates:
      name: coordinates
      description: |
        What a cell `a,b` means, here and in the reply. With a map, numbers need it. `bottom-left`,
        which holds otherwise, is x and y from the lower left. `top-left` is `rows[b][a]`, and `row-column` is `rows[a][b]`.
      schema: Coordinates
    Diagonals:
      name: diagonals
      description: How many of the two cells that a diagonal step passes between have to be free.
      schema: Diagonals
    WalkBound:
      name: max
      description: The largest size of `x` and `y`.
      schema: WalkBound
    ShareBound:
      name: max
      description: The largest `n`, up to 10^18.
      schema: ShareBound
    CoverageBound:
      name: max
      description: The most tiles.
      schema: CoverageBound
    WalkCase:
      name: case
      schema: Case
      example: (1, 1), 81.42 -> (-0.4200, 1.0000)
    ShareCase:
      name: case
      schema: Case
      example: "10 : 1/2 : 0.5"
    CoverageCase:
      name: case
      schema: Case
      example: n = 8, x = 4 -> 43.28
    WalkTolerance:
      name: digits
      description: The decimals that have to be right.
      schema: WalkTolerance
    ShareTolerance:
      name: digits
      description: A decimal with fewer significant digits counts as having this many. One with more than six counts as having six, or this many if that is more.
      schema: ShareTolerance
    CoverageTolerance:
      name: digits
      description: The decimals that have to be right, and those of `expected`.
      schema: PercentDigits
    Answer:
      name: answer
      description: Your answer to the question that the puzzle's own parameters give. Without one, the verdict is wrong.
      schema: AnswerText
      json: Answer
    CheckedX:
      name: x
      description: The start's x, if there is no `case`.
      schema: Rational
    CheckedY:
      name: "y"
      description: The start's y, if there is no `case`.
      schema: Rational
    CheckedDistance:
      name: d
      description: The distance. It may stand beside a `case`, which then has only x and y before its answer.
      schema: Rational
    CheckedPiece:
      name: "n"
      description: The squared length of a jump, if there is no `case`.
      schema: Positive
    CheckedTiles:
      name: "n"
      description: The number of the last tile, if there is no `case`.
      schema: Integer
    CheckedTile:
      name: x
      description: The tile with the queens, if there is no `case`.
      schema: Integer
    Base:
      name: base
      description: The number of the first tile. With 0, `n` and `x` are each one less.
      schema: Base
    Format:
      name: format
      description: |
        This alone chooses the form of the reply, and `Accept` does not.
        `jsonl` is one object a line. `csv` has a header, and `error` as its last column. `text` is
        one line a row: `fields`, or else the ranged parameters and the main answer.
      schema: Format
    Fields:
      name: fields
      description: The fields to show, with commas, and dotted where nested, like `exact.x` or `input.n`.
      schema: Fields
    Theme:
      name: theme
      description: The picture's colours.
      schema: Theme
    Caption:
      name: caption
      description: "`off` leaves out the caption and the legend, but keeps the title."
      schema: Caption
    Id:
      name: id
      description: Comes back in a JSON reply, as a string. Pictures ignore it.
      schema: Id

  headers:
    FailedItems:
      description: In the reply to a batch, how many of its items are errors.
      schema: { type: integer, minimum: 0 }

  responses:
    Picture:
      description: A self-contained SVG of at most 256 KiB, whose title states the answer
      content:
        image/svg+xml:
          schema: { type: string }
          example: <svg viewBox="0 0 400 480"><title>The queen covers 34.38%</title></svg>
    Refused:
      description: |
        | Status | `code` | When |
        |---|---|---|
        | 400 | `invalid_json` | Bad syntax, with line and column |
        | 400 | `missing_parameter`, `unknown_parameter` | |
        | 400 | `invalid_parameter` | Not a number, out of range, or given twice; a question that is no object |
        | 404, 405 | `not_found`, `method_not_allowed` | |
        | 413, 414 | `too_large` | Body, batch, nesting, or URL |
        | 422 | `limit_exceeded` | A sound question past a size limit |
        | 422 | `time_limit` | Worked on, and not settled in time |
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } }
    Failed:
      description: |
        | Status | `code` | When |
        |---|---|---|
        | 500 | `internal` | The factoring process died, or memory ran out |
        | 503 | `busy` | No room now, or most of the time went on waiting in the queue |
        | 503 | `not_attempted` | Only in a batch: time ran out before this item's turn |
      headers:
        Retry-After:
          description: With a 503, the seconds to wait.
          schema: { type: integer }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } }

  schemas:
    Rational:
      type: [number, string]
      description: Such as `5`, `-0.25`, `1e3`, `1/3` or `2^64+1`.
    Integer:
      type: [integer, string]
      description: A whole number of up to 1,000 digits, which may be written `5.0`, `1e3` or `2^64+1`.
    Positive: { type: [integer, string], minimum: 1 }
    Tiles: { type: [integer, string], minimum: 1, maximum: 1000000 }
    Offset: { type: [integer, string], minimum: 0 }
    Side: { type: [integer, string], minimum: 1, default: 8 }
    BlockSize: { type: [integer, string], minimum: 1, default: 1 }
    Digits: { type: [integer, string], minimum: 0, maximum: 1000 }
    PercentDigits: { type: [integer, string], minimum: 0, maximum: 1000, default: 2 }
    WalkTolerance: { type: [integer, string], minimum: 0, maximum: 1000, default: 4 }
    ShareTolerance: { type: [integer, string], minimum: 0, maximum: 1000, default: 3 }
    Case:
      type: string
      description: |
        A line with a question's numbers and then its answer, in place of the puzzle's parameters and
        `answer`. It may hold only what an answer may.
    AnswerText:
      type: [string, number]
      description: |
        Decimals and fractions, or for a walk a complex number like `2 - 3*I`. Between them may stand
        white space, any of `,;:=|()[]{}<>"'%`, an arrow, `or`, and a name before `(`, `[` or `=`.
        Anything else makes the answer wrong.
    Answer:
      oneOf:
        - $ref: "#/components/schemas/AnswerText"
        - { type: array, items: { type: number } }
    WalkBound: { type: [integer, string], minimum: 1, maximum: 1000000, default: 1000 }
    ShareBound: { type: [integer, string], minimum: 1, default: 10000 }
    CoverageBound: { type: [integer, string], minimum: 1, maximum: 44, default: 12 }
    Base: { type: [integer, string], minimum: 0, maximum: 1, default: 1 }
    PairLimit: { type: [integer, string], minimum: 0, maximum: 100000, default: 1000 }
    PathLimit: { type: [integer, string], minimum: 0, maximum: 10000, default: 10 }
    Radius: { type: [integer, string], minimum: 1, maximum: 50 }
    Square: { type: string, pattern: "^[A-Za-z][0-9]+$" }
    PieceName: { type: string }
    # Clients send an array in a query or a form as one parameter after another, so those take text.
    CellText:
      type: string
      description: |
        A name like `c4`, or two numbers from 0 like `2,3`, as `coordinates` has them, or a mark: one
        character of the map, like `S`.
    CellsText:
      type: string
      description: Cells with commas or semicolons between, like `c4,h7` or `2,3;7,6`. `from` may also be a mark.
    MapText:
      type: string
      description: |
        Rows separated by `/` or line breaks. Without `walls` or `free`, `.` is a free cell, a number is that many,
        and `#` or a letter is blocked, so a FEN is a map. With either, a cell is one character, or one
        value of a matrix with commas, semicolons, tabs or spaces.
    WallsText:
      type: [string, number]
      description: Characters, like `#` or `@T`, or numbers with commas, like `1` or `13,-1`.
    Pair: { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 0 } }
    Cell:
      oneOf: [{ $ref: "#/components/schemas/CellText" }, { $ref: "#/components/schemas/Pair" }]
    Cells:
      oneOf:
        - $ref: "#/components/schemas/CellsText"
        - $ref: "#/components/schemas/Pair"
        - { type: array, items: { $ref: "#/components/schemas/Cell" } }
    Map:
      oneOf:
        - $ref: "#/components/schemas/MapText"
        - type: array
          description: The rows, each as text or, with `walls` or `free`, as an array of numbers and single characters.
          items:
            oneOf:
              - type: string
              - { type: array, items: { oneOf: [{ type: number }, { type: string }] } }
    Walls:
      oneOf:
        - $ref: "#/components/schemas/WallsText"
        - { type: array, items: { $ref: "#/components/schemas/WallsText" } }
    Coordinates: { type: string, enum: [bottom-left, top-left, row-column] }
    Diagonals: { type: string, enum: [any, one-free, both-free], default: any }
    Warning:
      type: string
      description: |
        The legend leaves several kinds of cell unnamed or names none, or the start or target is on a
        wall. It says what to write instead. Its wording may change.
    Format: { type: string, enum: [json, jsonl, csv, text], default: json }
    Fields: { type: string }
    Theme: { type: string, enum: [light, dark], default: light }
    Caption: { type: string, enum: ["on", "off"], default: "on" }
    Id:
      type: [string, number]
      maxLength: 100
      description: Up to 100 bytes.
    JsonLines:
      type: string
      description: A batch of questions, one JSON object a line.
    Table:
      type: string
      description: |
        A batch of questions, one a row, separated by tabs, semicolons, commas or spaces. A header
        names the parameters; without one, the cells are the required parameters in order.
        For a route that checks a solution, it is one case a line, unless a header has a column `answer`.
    Upload:
      type: object
      description: Other fields are parameters, which apply to every row of the file.
      properties:
        file: { type: string, contentMediaType: text/csv, description: A table or JSON. }
    BareValue:
      type: [number, string]
      description: In a batch, the one required parameter that the query does not give.
    Input:
      type: object
      description: In a row of a table, every cell, less the spaces and quotes around it. In a row of ranges, their values.
      additionalProperties: { type: string }

    BigInteger: { type: string, pattern: "^(0|-?[1-9][0-9]*)$" }
    Exact:
      type: string
      pattern: "^-?[0-9]+([.][0-9]*[1-9]|/[0-9]+)?$"
      description: A plain decimal where one exists, else `p/q` in lowest terms.

    Reached:
      type: object
      required: [reachable, moves, optimal, lower_bound, route]
      properties:
        reachable: { type: boolean, const: true }
        moves: { $ref: "#/components/schemas/BigInteger" }
        optimal: { type: boolean, description: Whether `lower_bound` equals `moves`. }
        lower_bound: { $ref: "#/components/schemas/BigInteger" }
        route:
          type: array
          description: Played in this order, each step `times` times.
          items:
            type: object
            required: [dx, dy, times]
            properties:
              dx: { $ref: "#/components/schemas/BigInteger" }
              dy: { $ref: "#/components/schemas/BigInteger" }
              times: { $ref: "#/components/schemas/BigInteger" }
    Unreachable:
      type: object
      required: [reachable]
      properties:
        reachable: { type: boolean, const: false }

    Problem:
      type: object
      description: RFC 9457 problem details.
      required: [title, status, code, detail]
      properties:
        title: { type: string }
        status: { type: integer }
        code: { type: string }
        parameter: { type: string, description: Present if one parameter is at fault. }
        detail: { type: string, description: The cause and the fix. }
      examples:
        - title: Bad Request
          status: 400
          code: invalid_parameter
          parameter: x
          detail: x must be between 1 and n (8); got 9
    FailedItem:
      type: object
      required: [error]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        error: { $ref: "#/components/schemas/Problem" }
    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string, description: "`ok` or `draining`." }
        version: { type: string }
      examples:
        - { status: ok, version: $version }
    Index:
      type: object
      required: [name, version, routes]
      properties:
        name: { type: string }
        version: { type: string }
        routes:
          type: array
          items:
            type: object
            required: [path, summary, example]
            properties:
              path: { type: string }
              summary: { type: string }
              example: { type: string, description: "A question to try. Behind a proxy's prefix, it is relative to that prefix, as `path` is." }
      examples:
        - name: gridsolve
          version: $version
          routes: [{ path: /nmover, summary: The share of the board, example: "/nmover?n=10" }]
