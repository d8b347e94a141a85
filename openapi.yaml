openapi: 3.1.0
info:
  title: gridsolve
  version: 3.0.0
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
servers: [ { url: ".", description: The server that this file came from } ]
security: []
paths:
  /walk:
    get:
      operationId: getWalk
      summary: Walk along a square
      description: |
        Starts at (`x`, `y`) and goes `d` along the square that is centred on the origin and passes
        through the start. The origin stays where it is.
      parameters:
        - { $ref: "#/components/parameters/WalkX" }
        - { $ref: "#/components/parameters/WalkY" }
        - { $ref: "#/components/parameters/WalkDistance" }
        - { $ref: "#/components/parameters/WalkDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Walk" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postWalk
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: x
          in: query
          description: The start's x.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: "y"
          in: query
          description: The start's y.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: d
          in: query
          description: The distance, counter-clockwise; negative for clockwise.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: digits
          in: query
          description: Rounds the numbers `x` and `y` to this many decimals.
          schema: { $ref: "#/components/schemas/Digits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/WalkQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/WalkQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { x: 1, "y": 1, d: "81.42" }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                x: { $ref: "#/components/schemas/Rational" }
                "y": { $ref: "#/components/schemas/Rational" }
                d: { $ref: "#/components/schemas/Rational" }
                digits: { $ref: "#/components/schemas/Digits" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Walk" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Walk" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover:
    get:
      operationId: getShare
      summary: The share of the board that a piece reaches
      description: |
        An N-mover jumps to any cell exactly √N away. If `denominator` is s², it reaches the cells
        where s divides x and y; if it is 2s², (x + y)/s is even as well. A piece with no move
        reaches nothing. Above 2^64, primality is Baillie-PSW and not a proof.
      parameters:
        - { $ref: "#/components/parameters/Piece" }
        - { $ref: "#/components/parameters/ShareDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Share" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postShare
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: "n"
          in: query
          description: The squared length of a jump; the knight is 5.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: digits
          in: query
          description: Rounds `proportion` to this many decimals.
          schema: { $ref: "#/components/schemas/Digits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/ShareQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/ShareQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { "n": 10 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Positive" }
                digits: { $ref: "#/components/schemas/Digits" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Share" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Share" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover/moves:
    get:
      operationId: getMoves
      summary: A piece's moves
      description: |
        Every 0 ≤ a ≤ b with a² + b² = N. The counts are exact even if the list is cut.
      parameters:
        - { $ref: "#/components/parameters/Piece" }
        - { $ref: "#/components/parameters/PairLimit" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Moves" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postMoves
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: "n"
          in: query
          description: The squared length of a jump; the knight is 5.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: limit
          in: query
          description: The most pairs to list.
          schema: { $ref: "#/components/schemas/PairLimit" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/MovesQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/MovesQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { "n": 10 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Positive" }
                limit: { $ref: "#/components/schemas/PairLimit" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Moves" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Moves" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover/route:
    get:
      operationId: getRoute
      summary: The fewest moves to a cell
      description: |
        Let M be the product of N's primes 1 mod 4, with their powers. The route is proved shortest at
        any distance if M is at most 10,000, or a prime of any size times a number up to 1,000 that
        it does not divide. Otherwise `optimal` says whether it is. An unreachable cell is a 200.
      parameters:
        - { $ref: "#/components/parameters/Piece" }
        - { $ref: "#/components/parameters/TargetX" }
        - { $ref: "#/components/parameters/TargetY" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Route" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postRoute
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: "n"
          in: query
          description: The squared length of a jump; the knight is 5.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: x
          in: query
          description: The target's x.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: "y"
          in: query
          description: The target's y.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/RouteQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/RouteQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { "n": 10, x: 7, "y": 3 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Positive" }
                x: { $ref: "#/components/schemas/Integer" }
                "y": { $ref: "#/components/schemas/Integer" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Route" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Route" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover/why:
    get:
      operationId: getReason
      summary: Why a share is what it is
      description: |
        It factors no further than `/nmover`.
      parameters:
        - { $ref: "#/components/parameters/Piece" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Reason" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postReason
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: "n"
          in: query
          description: The squared length of a jump; the knight is 5.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/ReasonQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/ReasonQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { "n": 10 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Positive" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Reason" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Reason" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /coverage:
    get:
      operationId: getCoverage
      summary: Queens on a Fibonacci tile
      description: |
        Squares of side 1, 1, 2, 3, 5, … form a spiral: the second to the right of the first, then
        above, left, below. The reply is the share that queens on all of tile `x` attack or stand on.
      parameters:
        - { $ref: "#/components/parameters/Tiles" }
        - { $ref: "#/components/parameters/Tile" }
        - { $ref: "#/components/parameters/PercentDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Coverage" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postCoverage
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: "n"
          in: query
          description: The number of tiles.
          schema: { $ref: "#/components/schemas/Tiles" }
        - name: x
          in: query
          description: The tile with the queens, from 1 to `n`.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: digits
          in: query
          description: Decimals of `percent`.
          schema: { $ref: "#/components/schemas/PercentDigits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/CoverageQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/CoverageQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { "n": 8, x: 4 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Tiles" }
                x: { $ref: "#/components/schemas/Positive" }
                digits: { $ref: "#/components/schemas/PercentDigits" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Coverage" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Coverage" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /coverage/board:
    get:
      operationId: getBoardCoverage
      summary: A block of queens on any board
      description: |
        The block has to lie on the board.
      parameters:
        - { $ref: "#/components/parameters/Width" }
        - { $ref: "#/components/parameters/Height" }
        - { $ref: "#/components/parameters/Square" }
        - { $ref: "#/components/parameters/Left" }
        - { $ref: "#/components/parameters/Bottom" }
        - { $ref: "#/components/parameters/Size" }
        - { $ref: "#/components/parameters/PercentDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/BoardCoverage" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postBoardCoverage
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: width
          in: query
          description: The board's width.
          schema: { $ref: "#/components/schemas/Side" }
        - name: height
          in: query
          description: The board's height.
          schema: { $ref: "#/components/schemas/Side" }
        - name: square
          in: query
          description: The block's lower left cell. Give this, or `left` and `bottom`.
          schema: { $ref: "#/components/schemas/Square" }
        - name: left
          in: query
          description: Cells to the left of the block.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: bottom
          in: query
          description: Cells below the block.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: size
          in: query
          description: The block's side.
          schema: { $ref: "#/components/schemas/BlockSize" }
        - name: digits
          in: query
          description: Decimals of `percent`.
          schema: { $ref: "#/components/schemas/PercentDigits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/BoardCoverageQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/BoardCoverageQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { square: h8 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                width: { $ref: "#/components/schemas/Side" }
                height: { $ref: "#/components/schemas/Side" }
                square: { $ref: "#/components/schemas/Square" }
                left: { $ref: "#/components/schemas/Offset" }
                bottom: { $ref: "#/components/schemas/Offset" }
                size: { $ref: "#/components/schemas/BlockSize" }
                digits: { $ref: "#/components/schemas/PercentDigits" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/BoardCoverage" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/BoardCoverage" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /piece:
    get:
      operationId: getPieceShare
      summary: The share of the infinite board that any piece reaches, and its moves
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/PieceShare" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postPieceShare
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/PieceShareQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/PieceShareQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { piece: knight }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/PieceShare" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/PieceShare" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /piece/route:
    get:
      operationId: getPieceRoute
      summary: The fewest moves of a leaper to a cell of the infinite board
      description: |
        Always `optimal`. The piece is one leap of any size, or several whose numbers are at most 30,
        and has no rider.
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/TargetX" }
        - { $ref: "#/components/parameters/TargetY" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/PieceRoute" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postPieceRoute
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: x
          in: query
          description: The target's x.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: "y"
          in: query
          description: The target's y.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/PieceRouteQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/PieceRouteQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { piece: knight, x: 7, "y": 3 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                x: { $ref: "#/components/schemas/Integer" }
                "y": { $ref: "#/components/schemas/Integer" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/PieceRoute" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/PieceRoute" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /piece/reach:
    get:
      operationId: getReach
      summary: How many cells a leaper reaches in a number of moves
      description: |
        On the infinite board. `moves` times the piece's largest number may be at most 4,096.
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/ReachMoves" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Reach" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postReach
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: moves
          in: query
          description: The number of moves.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/ReachQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/ReachQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { piece: knight, moves: 5 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                moves: { $ref: "#/components/schemas/Offset" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Reach" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Reach" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /board/route:
    get:
      operationId: getBoardRoute
      summary: A shortest path on a board with edges and blocked cells
      description: |
        A leaper jumps over anything, and a rider stops before the first blocked cell on which it
        would land. The start counts as free, and so does a target that is given as a mark or, without
        `walls` or `free`, on which the map has a letter other than `x`. The board may have 4,000,000 cells.
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/Start" }
        - { $ref: "#/components/parameters/MapWidth" }
        - { $ref: "#/components/parameters/MapHeight" }
        - { $ref: "#/components/parameters/Map" }
        - { $ref: "#/components/parameters/Blocked" }
        - { $ref: "#/components/parameters/Walls" }
        - { $ref: "#/components/parameters/Free" }
        - { $ref: "#/components/parameters/Coordinates" }
        - { $ref: "#/components/parameters/Diagonals" }
        - { $ref: "#/components/parameters/Target" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/BoardRoute" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postBoardRoute
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: from
          in: query
          description: The cell where the piece stands.
          schema: { $ref: "#/components/schemas/CellText" }
        - name: width
          in: query
          description: The board's width, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: height
          in: query
          description: The board's height, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: map
          in: query
          description: The board drawn, top row first. Any `width` and `height` have to agree with it.
          schema: { $ref: "#/components/schemas/MapText" }
        - name: blocked
          in: query
          description: Blocked cells, besides those of the map.
          schema: { $ref: "#/components/schemas/CellsText" }
        - name: walls
          in: query
          description: |
            Has the map read as it is drawn: these characters or numbers are blocked. Without `free`, all
            other cells are free, and get a warning if they are of several kinds. A map that seems to have
            a heading, labels, an indent or only one row is refused.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: free
          in: query
          description: |
            The reverse of `walls`: these characters or numbers are not blocked. Without `walls`, all other
            cells are blocked, and get a warning if they are of several kinds. With both, a cell that
            neither names is refused, unless it is empty or a mark in `from` or `to`.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: coordinates
          in: query
          description: |
            What a cell `a,b` means, here and in the reply. With a map, numbers need it. `bottom-left`,
            which holds otherwise, is x and y from the lower left. `top-left` is `rows[b][a]`, and `row-column` is `rows[a][b]`.
          schema: { $ref: "#/components/schemas/Coordinates" }
        - name: diagonals
          in: query
          description: How many of the two cells that a diagonal step passes between have to be free.
          schema: { $ref: "#/components/schemas/Diagonals" }
        - name: to
          in: query
          description: The cell to reach.
          schema: { $ref: "#/components/schemas/CellText" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/BoardRouteQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/BoardRouteQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { piece: knight, from: a1, to: h8 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                from: { $ref: "#/components/schemas/CellText" }
                width: { $ref: "#/components/schemas/Positive" }
                height: { $ref: "#/components/schemas/Positive" }
                map: { $ref: "#/components/schemas/MapText" }
                blocked: { $ref: "#/components/schemas/CellsText" }
                walls: { $ref: "#/components/schemas/WallsText" }
                free: { $ref: "#/components/schemas/WallsText" }
                coordinates: { $ref: "#/components/schemas/Coordinates" }
                diagonals: { $ref: "#/components/schemas/Diagonals" }
                to: { $ref: "#/components/schemas/CellText" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/BoardRoute" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/BoardRoute" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /board/distances:
    get:
      operationId: getDistances
      summary: The fewest moves to every cell of a board
      description: |
        A cell's distance is from the nearest start. The board may have 4,000,000 cells.
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/Starts" }
        - { $ref: "#/components/parameters/MapWidth" }
        - { $ref: "#/components/parameters/MapHeight" }
        - { $ref: "#/components/parameters/Map" }
        - { $ref: "#/components/parameters/Blocked" }
        - { $ref: "#/components/parameters/Walls" }
        - { $ref: "#/components/parameters/Free" }
        - { $ref: "#/components/parameters/Coordinates" }
        - { $ref: "#/components/parameters/Diagonals" }
        - { $ref: "#/components/parameters/MostMoves" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Distances" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postDistances
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: from
          in: query
          description: The cells where pieces stand.
          schema: { $ref: "#/components/schemas/CellsText" }
        - name: width
          in: query
          description: The board's width, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: height
          in: query
          description: The board's height, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: map
          in: query
          description: The board drawn, top row first. Any `width` and `height` have to agree with it.
          schema: { $ref: "#/components/schemas/MapText" }
        - name: blocked
          in: query
          description: Blocked cells, besides those of the map.
          schema: { $ref: "#/components/schemas/CellsText" }
        - name: walls
          in: query
          description: |
            Has the map read as it is drawn: these characters or numbers are blocked. Without `free`, all
            other cells are free, and get a warning if they are of several kinds. A map that seems to have
            a heading, labels, an indent or only one row is refused.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: free
          in: query
          description: |
            The reverse of `walls`: these characters or numbers are not blocked. Without `walls`, all other
            cells are blocked, and get a warning if they are of several kinds. With both, a cell that
            neither names is refused, unless it is empty or a mark in `from` or `to`.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: coordinates
          in: query
          description: |
            What a cell `a,b` means, here and in the reply. With a map, numbers need it. `bottom-left`,
            which holds otherwise, is x and y from the lower left. `top-left` is `rows[b][a]`, and `row-column` is `rows[a][b]`.
          schema: { $ref: "#/components/schemas/Coordinates" }
        - name: diagonals
          in: query
          description: How many of the two cells that a diagonal step passes between have to be free.
          schema: { $ref: "#/components/schemas/Diagonals" }
        - name: moves
          in: query
          description: Stop after this many moves.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/DistancesQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/DistancesQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { piece: knight, from: a1 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                from: { $ref: "#/components/schemas/CellsText" }
                width: { $ref: "#/components/schemas/Positive" }
                height: { $ref: "#/components/schemas/Positive" }
                map: { $ref: "#/components/schemas/MapText" }
                blocked: { $ref: "#/components/schemas/CellsText" }
                walls: { $ref: "#/components/schemas/WallsText" }
                free: { $ref: "#/components/schemas/WallsText" }
                coordinates: { $ref: "#/components/schemas/Coordinates" }
                diagonals: { $ref: "#/components/schemas/Diagonals" }
                moves: { $ref: "#/components/schemas/Offset" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Distances" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Distances" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /board/paths:
    get:
      operationId: getPaths
      summary: How many shortest paths there are on a board, and the first of them
      description: |
        The board is that of `/board/route`. A path is the cells on which the piece stops, so two moves
        that join the same two cells are one.
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/Start" }
        - { $ref: "#/components/parameters/MapWidth" }
        - { $ref: "#/components/parameters/MapHeight" }
        - { $ref: "#/components/parameters/Map" }
        - { $ref: "#/components/parameters/Blocked" }
        - { $ref: "#/components/parameters/Walls" }
        - { $ref: "#/components/parameters/Free" }
        - { $ref: "#/components/parameters/Coordinates" }
        - { $ref: "#/components/parameters/Diagonals" }
        - { $ref: "#/components/parameters/Target" }
        - { $ref: "#/components/parameters/PathLimit" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content: { application/json: { schema: { $ref: "#/components/schemas/Paths" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postPaths
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: from
          in: query
          description: The cell where the piece stands.
          schema: { $ref: "#/components/schemas/CellText" }
        - name: width
          in: query
          description: The board's width, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: height
          in: query
          description: The board's height, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: map
          in: query
          description: The board drawn, top row first. Any `width` and `height` have to agree with it.
          schema: { $ref: "#/components/schemas/MapText" }
        - name: blocked
          in: query
          description: Blocked cells, besides those of the map.
          schema: { $ref: "#/components/schemas/CellsText" }
        - name: walls
          in: query
          description: |
            Has the map read as it is drawn: these characters or numbers are blocked. Without `free`, all
            other cells are free, and get a warning if they are of several kinds. A map that seems to have
            a heading, labels, an indent or only one row is refused.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: free
          in: query
          description: |
            The reverse of `walls`: these characters or numbers are not blocked. Without `walls`, all other
            cells are blocked, and get a warning if they are of several kinds. With both, a cell that
            neither names is refused, unless it is empty or a mark in `from` or `to`.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: coordinates
          in: query
          description: |
            What a cell `a,b` means, here and in the reply. With a map, numbers need it. `bottom-left`,
            which holds otherwise, is x and y from the lower left. `top-left` is `rows[b][a]`, and `row-column` is `rows[a][b]`.
          schema: { $ref: "#/components/schemas/Coordinates" }
        - name: diagonals
          in: query
          description: How many of the two cells that a diagonal step passes between have to be free.
          schema: { $ref: "#/components/schemas/Diagonals" }
        - name: to
          in: query
          description: The cell to reach.
          schema: { $ref: "#/components/schemas/CellText" }
        - name: limit
          in: query
          description: The most paths to list.
          schema: { $ref: "#/components/schemas/PathLimit" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/PathsQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/PathsQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { piece: knight, from: a1, to: h8 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                from: { $ref: "#/components/schemas/CellText" }
                width: { $ref: "#/components/schemas/Positive" }
                height: { $ref: "#/components/schemas/Positive" }
                map: { $ref: "#/components/schemas/MapText" }
                blocked: { $ref: "#/components/schemas/CellsText" }
                walls: { $ref: "#/components/schemas/WallsText" }
                free: { $ref: "#/components/schemas/WallsText" }
                coordinates: { $ref: "#/components/schemas/Coordinates" }
                diagonals: { $ref: "#/components/schemas/Diagonals" }
                to: { $ref: "#/components/schemas/CellText" }
                limit: { $ref: "#/components/schemas/PathLimit" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/Paths" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/Paths" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /board/map:
    get:
      operationId: getMapReading
      summary: How a map is read as it is drawn
      description: |
        It needs no legend, fills short rows with spaces, and refuses only what cannot be split into cells.
      parameters:
        - { $ref: "#/components/parameters/DrawnMap" }
        - { $ref: "#/components/parameters/NamedWalls" }
        - { $ref: "#/components/parameters/NamedFree" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/MapReading" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postMapReading
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: map
          in: query
          description: The board drawn, top row first.
          schema: { $ref: "#/components/schemas/MapText" }
        - name: walls
          in: query
          description: Characters or numbers whose `legend` is to be `walls`.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: free
          in: query
          description: Characters or numbers whose `legend` is to be `free`.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/MapReadingQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/MapReadingQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { map: Sx./..E }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                map: { $ref: "#/components/schemas/MapText" }
                walls: { $ref: "#/components/schemas/WallsText" }
                free: { $ref: "#/components/schemas/WallsText" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/MapReading" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/MapReading" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /walk/tests:
    get:
      operationId: getWalkTestList
      summary: Questions on which wrong solutions to the walk fail
      description: A sound solution in doubles passes them, and none has over 1,000 laps.
      parameters:
        - { $ref: "#/components/parameters/WalkBound" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/WalkTest" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postWalkTestList
      summary: The same as GET
      parameters:
        - name: max
          in: query
          description: The largest size of `x` and `y`.
          schema: { $ref: "#/components/schemas/WalkBound" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json: { schema: { $ref: "#/components/schemas/WalkTestQuestion" }, example: {} }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                max: { $ref: "#/components/schemas/WalkBound" }
                id: { $ref: "#/components/schemas/Id" }
      responses:
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/WalkTest" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover/tests:
    get:
      operationId: getShareTestList
      summary: Questions on which wrong solutions to the N-mover fail
      description: A higher `max` adds numbers that break 32-bit integers and doubles. None has a prime factor above 1,000,000.
      parameters:
        - { $ref: "#/components/parameters/ShareBound" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ShareTest" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postShareTestList
      summary: The same as GET
      parameters:
        - name: max
          in: query
          description: The largest `n`, up to 10^18.
          schema: { $ref: "#/components/schemas/ShareBound" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ShareTestQuestion" }
            example: {}
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                max: { $ref: "#/components/schemas/ShareBound" }
                id: { $ref: "#/components/schemas/Id" }
      responses:
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ShareTest" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /coverage/tests:
    get:
      operationId: getCoverageTestList
      summary: Questions on which wrong solutions to the coverage fail
      description: Every tile of every board with up to `max` tiles.
      parameters:
        - { $ref: "#/components/parameters/CoverageBound" }
        - { $ref: "#/components/parameters/Base" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CoverageTest" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postCoverageTestList
      summary: The same as GET
      parameters:
        - name: max
          in: query
          description: The most tiles.
          schema: { $ref: "#/components/schemas/CoverageBound" }
        - name: base
          in: query
          description: The number of the first tile. With 0, `n` and `x` are each one less.
          schema: { $ref: "#/components/schemas/Base" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CoverageTestQuestion" }
            example: {}
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                max: { $ref: "#/components/schemas/CoverageBound" }
                base: { $ref: "#/components/schemas/Base" }
                id: { $ref: "#/components/schemas/Id" }
      responses:
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CoverageTest" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /walk/check:
    get:
      operationId: getWalkCheck
      summary: Check your own answer to a walk
      description: |
        The question is `x`, `y` and `d`. A right answer is two numbers, or one complex number, each
        part of which is off by less than 10^-`digits`.
      parameters:
        - { $ref: "#/components/parameters/WalkCase" }
        - { $ref: "#/components/parameters/Answer" }
        - { $ref: "#/components/parameters/WalkTolerance" }
        - { $ref: "#/components/parameters/CheckedX" }
        - { $ref: "#/components/parameters/CheckedY" }
        - { $ref: "#/components/parameters/CheckedDistance" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/WalkCheck" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postWalkCheck
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: case
          in: query
          schema: { $ref: "#/components/schemas/Case" }
        - name: answer
          in: query
          description: Your answer to the question that the puzzle's own parameters give. Without one, the verdict is wrong.
          schema: { $ref: "#/components/schemas/AnswerText" }
        - name: digits
          in: query
          description: The decimals that have to be right.
          schema: { $ref: "#/components/schemas/WalkTolerance" }
        - name: x
          in: query
          description: The start's x, if there is no `case`.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: "y"
          in: query
          description: The start's y, if there is no `case`.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: d
          in: query
          description: The distance. It may stand beside a `case`, which then has only x and y before its answer.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/WalkCheckQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/WalkCheckQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { case: "(1, 1), 81.42 -> (-0.4200, 1.0000)" }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                case: { $ref: "#/components/schemas/Case" }
                answer: { $ref: "#/components/schemas/AnswerText" }
                digits: { $ref: "#/components/schemas/WalkTolerance" }
                x: { $ref: "#/components/schemas/Rational" }
                "y": { $ref: "#/components/schemas/Rational" }
                d: { $ref: "#/components/schemas/Rational" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/WalkCheck" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/WalkCheck" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover/check:
    get:
      operationId: getShareCheck
      summary: Check your own answer for a share
      description: |
        The question is `n`. A right answer is the share as a fraction or a pair in lowest terms, or as
        a decimal that is off by less than one unit in its last significant digit.
      parameters:
        - { $ref: "#/components/parameters/ShareCase" }
        - { $ref: "#/components/parameters/Answer" }
        - { $ref: "#/components/parameters/ShareTolerance" }
        - { $ref: "#/components/parameters/CheckedPiece" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ShareCheck" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postShareCheck
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: case
          in: query
          schema: { $ref: "#/components/schemas/Case" }
        - name: answer
          in: query
          description: Your answer to the question that the puzzle's own parameters give. Without one, the verdict is wrong.
          schema: { $ref: "#/components/schemas/AnswerText" }
        - name: digits
          in: query
          description: A decimal with fewer significant digits counts as having this many. One with more than six counts as having six, or this many if that is more.
          schema: { $ref: "#/components/schemas/ShareTolerance" }
        - name: "n"
          in: query
          description: The squared length of a jump, if there is no `case`.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/ShareCheckQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/ShareCheckQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { case: "10 : 1/2 : 0.5" }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                case: { $ref: "#/components/schemas/Case" }
                answer: { $ref: "#/components/schemas/AnswerText" }
                digits: { $ref: "#/components/schemas/ShareTolerance" }
                "n": { $ref: "#/components/schemas/Positive" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/ShareCheck" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/ShareCheck" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /coverage/check:
    get:
      operationId: getCoverageCheck
      summary: Check your own answer for the queens' coverage
      description: |
        The question is `n` and `x`. A right answer is a percentage that is off by less than 10^-`digits`.
      parameters:
        - { $ref: "#/components/parameters/CoverageCase" }
        - { $ref: "#/components/parameters/Answer" }
        - { $ref: "#/components/parameters/CoverageTolerance" }
        - { $ref: "#/components/parameters/CheckedTiles" }
        - { $ref: "#/components/parameters/CheckedTile" }
        - { $ref: "#/components/parameters/Base" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      responses:
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/CoverageCheck" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postCoverageCheck
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters:
        - name: case
          in: query
          schema: { $ref: "#/components/schemas/Case" }
        - name: answer
          in: query
          description: Your answer to the question that the puzzle's own parameters give. Without one, the verdict is wrong.
          schema: { $ref: "#/components/schemas/AnswerText" }
        - name: digits
          in: query
          description: The decimals that have to be right, and those of `expected`.
          schema: { $ref: "#/components/schemas/PercentDigits" }
        - name: "n"
          in: query
          description: The number of the last tile, if there is no `case`.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: x
          in: query
          description: The tile with the queens, if there is no `case`.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: base
          in: query
          description: The number of the first tile. With 0, `n` and `x` are each one less.
          schema: { $ref: "#/components/schemas/Base" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - { $ref: "#/components/parameters/Format" }
        - { $ref: "#/components/parameters/Fields" }
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/CoverageCheckQuestion" }
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - { $ref: "#/components/schemas/CoverageCheckQuestion" }
                      - { $ref: "#/components/schemas/BareValue" }
            example: { case: "n = 8, x = 4 -> 43.28" }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                case: { $ref: "#/components/schemas/Case" }
                answer: { $ref: "#/components/schemas/AnswerText" }
                digits: { $ref: "#/components/schemas/PercentDigits" }
                "n": { $ref: "#/components/schemas/Integer" }
                x: { $ref: "#/components/schemas/Integer" }
                base: { $ref: "#/components/schemas/Base" }
                id: { $ref: "#/components/schemas/Id" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
          headers: { Failed-Items: { $ref: "#/components/headers/FailedItems" } }
          content:
            application/json:
              schema:
                oneOf:
                  - { $ref: "#/components/schemas/CoverageCheck" }
                  - type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/CoverageCheck" }
                        - { $ref: "#/components/schemas/FailedItem" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /walk.svg:
    get:
      operationId: drawWalk
      summary: A picture of a walk
      parameters:
        - { $ref: "#/components/parameters/WalkX" }
        - { $ref: "#/components/parameters/WalkY" }
        - { $ref: "#/components/parameters/WalkDistance" }
        - { $ref: "#/components/parameters/WalkDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Theme" }
        - { $ref: "#/components/parameters/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postWalkPicture
      summary: The same as GET, for parameters that are too long for a URL
      parameters:
        - name: x
          in: query
          description: The start's x.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: "y"
          in: query
          description: The start's y.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: d
          in: query
          description: The distance, counter-clockwise; negative for clockwise.
          schema: { $ref: "#/components/schemas/Rational" }
        - name: digits
          in: query
          description: Rounds the numbers `x` and `y` to this many decimals.
          schema: { $ref: "#/components/schemas/Digits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - name: theme
          in: query
          description: The picture's colours.
          schema: { $ref: "#/components/schemas/Theme" }
        - name: caption
          in: query
          description: "`off` leaves out the caption and the legend, but keeps the title."
          schema: { $ref: "#/components/schemas/Caption" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WalkPictureQuestion" }
            example: { x: 1, "y": 1, d: "81.42" }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                x: { $ref: "#/components/schemas/Rational" }
                "y": { $ref: "#/components/schemas/Rational" }
                d: { $ref: "#/components/schemas/Rational" }
                digits: { $ref: "#/components/schemas/Digits" }
                id: { $ref: "#/components/schemas/Id" }
                theme: { $ref: "#/components/schemas/Theme" }
                caption: { $ref: "#/components/schemas/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /nmover.svg:
    get:
      operationId: drawPiece
      summary: A picture of the cells that a piece reaches, and of a route
      parameters:
        - { $ref: "#/components/parameters/Piece" }
        - { $ref: "#/components/parameters/Radius" }
        - { $ref: "#/components/parameters/DrawnX" }
        - { $ref: "#/components/parameters/DrawnY" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Theme" }
        - { $ref: "#/components/parameters/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postPiecePicture
      summary: The same as GET, for parameters that are too long for a URL
      parameters:
        - name: "n"
          in: query
          description: The squared length of a jump; the knight is 5.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: radius
          in: query
          description: Cells shown each way; by default enough to see the moves and the route.
          schema: { $ref: "#/components/schemas/Radius" }
        - name: x
          in: query
          description: Together with `y`, draws the route to that cell.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: "y"
          in: query
          description: Together with `x`, draws the route to that cell.
          schema: { $ref: "#/components/schemas/Integer" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - name: theme
          in: query
          description: The picture's colours.
          schema: { $ref: "#/components/schemas/Theme" }
        - name: caption
          in: query
          description: "`off` leaves out the caption and the legend, but keeps the title."
          schema: { $ref: "#/components/schemas/Caption" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PiecePictureQuestion" }
            example: { "n": 10, x: 7, "y": 3 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Positive" }
                radius: { $ref: "#/components/schemas/Radius" }
                x: { $ref: "#/components/schemas/Integer" }
                "y": { $ref: "#/components/schemas/Integer" }
                id: { $ref: "#/components/schemas/Id" }
                theme: { $ref: "#/components/schemas/Theme" }
                caption: { $ref: "#/components/schemas/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /coverage.svg:
    get:
      operationId: drawCoverage
      summary: A picture of the Fibonacci tiles
      parameters:
        - { $ref: "#/components/parameters/Tiles" }
        - { $ref: "#/components/parameters/Tile" }
        - { $ref: "#/components/parameters/PercentDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Theme" }
        - { $ref: "#/components/parameters/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postCoveragePicture
      summary: The same as GET, for parameters that are too long for a URL
      parameters:
        - name: "n"
          in: query
          description: The number of tiles.
          schema: { $ref: "#/components/schemas/Tiles" }
        - name: x
          in: query
          description: The tile with the queens, from 1 to `n`.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: digits
          in: query
          description: Decimals of `percent`.
          schema: { $ref: "#/components/schemas/PercentDigits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - name: theme
          in: query
          description: The picture's colours.
          schema: { $ref: "#/components/schemas/Theme" }
        - name: caption
          in: query
          description: "`off` leaves out the caption and the legend, but keeps the title."
          schema: { $ref: "#/components/schemas/Caption" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CoveragePictureQuestion" }
            example: { "n": 8, x: 4 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                "n": { $ref: "#/components/schemas/Tiles" }
                x: { $ref: "#/components/schemas/Positive" }
                digits: { $ref: "#/components/schemas/PercentDigits" }
                id: { $ref: "#/components/schemas/Id" }
                theme: { $ref: "#/components/schemas/Theme" }
                caption: { $ref: "#/components/schemas/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /coverage/board.svg:
    get:
      operationId: drawBoardCoverage
      summary: A picture of a chequered board
      parameters:
        - { $ref: "#/components/parameters/Width" }
        - { $ref: "#/components/parameters/Height" }
        - { $ref: "#/components/parameters/Square" }
        - { $ref: "#/components/parameters/Left" }
        - { $ref: "#/components/parameters/Bottom" }
        - { $ref: "#/components/parameters/Size" }
        - { $ref: "#/components/parameters/PercentDigits" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Theme" }
        - { $ref: "#/components/parameters/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postBoardCoveragePicture
      summary: The same as GET, for parameters that are too long for a URL
      parameters:
        - name: width
          in: query
          description: The board's width.
          schema: { $ref: "#/components/schemas/Side" }
        - name: height
          in: query
          description: The board's height.
          schema: { $ref: "#/components/schemas/Side" }
        - name: square
          in: query
          description: The block's lower left cell. Give this, or `left` and `bottom`.
          schema: { $ref: "#/components/schemas/Square" }
        - name: left
          in: query
          description: Cells to the left of the block.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: bottom
          in: query
          description: Cells below the block.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: size
          in: query
          description: The block's side.
          schema: { $ref: "#/components/schemas/BlockSize" }
        - name: digits
          in: query
          description: Decimals of `percent`.
          schema: { $ref: "#/components/schemas/PercentDigits" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - name: theme
          in: query
          description: The picture's colours.
          schema: { $ref: "#/components/schemas/Theme" }
        - name: caption
          in: query
          description: "`off` leaves out the caption and the legend, but keeps the title."
          schema: { $ref: "#/components/schemas/Caption" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BoardCoveragePictureQuestion" }
            example: { square: h8 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                width: { $ref: "#/components/schemas/Side" }
                height: { $ref: "#/components/schemas/Side" }
                square: { $ref: "#/components/schemas/Square" }
                left: { $ref: "#/components/schemas/Offset" }
                bottom: { $ref: "#/components/schemas/Offset" }
                size: { $ref: "#/components/schemas/BlockSize" }
                digits: { $ref: "#/components/schemas/PercentDigits" }
                id: { $ref: "#/components/schemas/Id" }
                theme: { $ref: "#/components/schemas/Theme" }
                caption: { $ref: "#/components/schemas/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
  /board.svg:
    get:
      operationId: drawBoard
      summary: A picture of the distances on a board, and of a path
      description: |
        The board may have 10,000 cells.
      parameters:
        - { $ref: "#/components/parameters/AnyPiece" }
        - { $ref: "#/components/parameters/Starts" }
        - { $ref: "#/components/parameters/MapWidth" }
        - { $ref: "#/components/parameters/MapHeight" }
        - { $ref: "#/components/parameters/Map" }
        - { $ref: "#/components/parameters/Blocked" }
        - { $ref: "#/components/parameters/Walls" }
        - { $ref: "#/components/parameters/Free" }
        - { $ref: "#/components/parameters/Coordinates" }
        - { $ref: "#/components/parameters/Diagonals" }
        - { $ref: "#/components/parameters/MostMoves" }
        - { $ref: "#/components/parameters/DrawnTarget" }
        - { $ref: "#/components/parameters/Id" }
        - { $ref: "#/components/parameters/Theme" }
        - { $ref: "#/components/parameters/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: postBoardPicture
      summary: The same as GET, for parameters that are too long for a URL
      parameters:
        - name: piece
          in: query
          description: |
            Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
            `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
          schema: { $ref: "#/components/schemas/PieceName" }
        - name: from
          in: query
          description: The cells where pieces stand.
          schema: { $ref: "#/components/schemas/CellsText" }
        - name: width
          in: query
          description: The board's width, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: height
          in: query
          description: The board's height, which is 8 if there is neither this nor a map.
          schema: { $ref: "#/components/schemas/Positive" }
        - name: map
          in: query
          description: The board drawn, top row first. Any `width` and `height` have to agree with it.
          schema: { $ref: "#/components/schemas/MapText" }
        - name: blocked
          in: query
          description: Blocked cells, besides those of the map.
          schema: { $ref: "#/components/schemas/CellsText" }
        - name: walls
          in: query
          description: |
            Has the map read as it is drawn: these characters or numbers are blocked. Without `free`, all
            other cells are free, and get a warning if they are of several kinds. A map that seems to have
            a heading, labels, an indent or only one row is refused.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: free
          in: query
          description: |
            The reverse of `walls`: these characters or numbers are not blocked. Without `walls`, all other
            cells are blocked, and get a warning if they are of several kinds. With both, a cell that
            neither names is refused, unless it is empty or a mark in `from` or `to`.
          schema: { $ref: "#/components/schemas/WallsText" }
        - name: coordinates
          in: query
          description: |
            What a cell `a,b` means, here and in the reply. With a map, numbers need it. `bottom-left`,
            which holds otherwise, is x and y from the lower left. `top-left` is `rows[b][a]`, and `row-column` is `rows[a][b]`.
          schema: { $ref: "#/components/schemas/Coordinates" }
        - name: diagonals
          in: query
          description: How many of the two cells that a diagonal step passes between have to be free.
          schema: { $ref: "#/components/schemas/Diagonals" }
        - name: moves
          in: query
          description: Stop after this many moves.
          schema: { $ref: "#/components/schemas/Offset" }
        - name: to
          in: query
          description: With one start, draws a shortest path to this cell.
          schema: { $ref: "#/components/schemas/CellText" }
        - name: id
          in: query
          description: Comes back in a JSON reply, as a string. Pictures ignore it.
          schema: { $ref: "#/components/schemas/Id" }
        - name: theme
          in: query
          description: The picture's colours.
          schema: { $ref: "#/components/schemas/Theme" }
        - name: caption
          in: query
          description: "`off` leaves out the caption and the legend, but keeps the title."
          schema: { $ref: "#/components/schemas/Caption" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BoardPictureQuestion" }
            example: { piece: knight, from: a1, to: h8 }
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                piece: { $ref: "#/components/schemas/PieceName" }
                from: { $ref: "#/components/schemas/CellsText" }
                width: { $ref: "#/components/schemas/Positive" }
                height: { $ref: "#/components/schemas/Positive" }
                map: { $ref: "#/components/schemas/MapText" }
                blocked: { $ref: "#/components/schemas/CellsText" }
                walls: { $ref: "#/components/schemas/WallsText" }
                free: { $ref: "#/components/schemas/WallsText" }
                coordinates: { $ref: "#/components/schemas/Coordinates" }
                diagonals: { $ref: "#/components/schemas/Diagonals" }
                moves: { $ref: "#/components/schemas/Offset" }
                to: { $ref: "#/components/schemas/CellText" }
                id: { $ref: "#/components/schemas/Id" }
                theme: { $ref: "#/components/schemas/Theme" }
                caption: { $ref: "#/components/schemas/Caption" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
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
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
        "503":
          description: It has been told to stop, and is draining
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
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
      in: query
      required: true
      description: The start's x.
      example: 1
      schema: { $ref: "#/components/schemas/Rational" }
    WalkY:
      name: "y"
      in: query
      required: true
      description: The start's y.
      example: 1
      schema: { $ref: "#/components/schemas/Rational" }
    WalkDistance:
      name: d
      in: query
      required: true
      description: The distance, counter-clockwise; negative for clockwise.
      example: "81.42"
      schema: { $ref: "#/components/schemas/Rational" }
    WalkDigits:
      name: digits
      in: query
      description: Rounds the numbers `x` and `y` to this many decimals.
      schema: { $ref: "#/components/schemas/Digits" }
    Piece:
      name: "n"
      in: query
      required: true
      description: The squared length of a jump; the knight is 5.
      example: 10
      schema: { $ref: "#/components/schemas/Positive" }
    ShareDigits:
      name: digits
      in: query
      description: Rounds `proportion` to this many decimals.
      schema: { $ref: "#/components/schemas/Digits" }
    PairLimit:
      name: limit
      in: query
      description: The most pairs to list.
      schema: { $ref: "#/components/schemas/PairLimit" }
    PathLimit:
      name: limit
      in: query
      description: The most paths to list.
      schema: { $ref: "#/components/schemas/PathLimit" }
    TargetX:
      name: x
      in: query
      required: true
      description: The target's x.
      example: 7
      schema: { $ref: "#/components/schemas/Integer" }
    TargetY:
      name: "y"
      in: query
      required: true
      description: The target's y.
      example: 3
      schema: { $ref: "#/components/schemas/Integer" }
    Radius:
      name: radius
      in: query
      description: Cells shown each way; by default enough to see the moves and the route.
      schema: { $ref: "#/components/schemas/Radius" }
    DrawnX:
      name: x
      in: query
      description: Together with `y`, draws the route to that cell.
      example: 7
      schema: { $ref: "#/components/schemas/Integer" }
    DrawnY:
      name: "y"
      in: query
      description: Together with `x`, draws the route to that cell.
      example: 3
      schema: { $ref: "#/components/schemas/Integer" }
    Tiles:
      name: "n"
      in: query
      required: true
      description: The number of tiles.
      example: 8
      schema: { $ref: "#/components/schemas/Tiles" }
    Tile:
      name: x
      in: query
      required: true
      description: The tile with the queens, from 1 to `n`.
      example: 4
      schema: { $ref: "#/components/schemas/Positive" }
    PercentDigits:
      name: digits
      in: query
      description: Decimals of `percent`.
      schema: { $ref: "#/components/schemas/PercentDigits" }
    Width:
      name: width
      in: query
      description: The board's width.
      schema: { $ref: "#/components/schemas/Side" }
    Height:
      name: height
      in: query
      description: The board's height.
      schema: { $ref: "#/components/schemas/Side" }
    Square:
      name: square
      in: query
      description: The block's lower left cell. Give this, or `left` and `bottom`.
      example: h8
      schema: { $ref: "#/components/schemas/Square" }
    Left:
      name: left
      in: query
      description: Cells to the left of the block.
      schema: { $ref: "#/components/schemas/Offset" }
    Bottom:
      name: bottom
      in: query
      description: Cells below the block.
      schema: { $ref: "#/components/schemas/Offset" }
    Size:
      name: size
      in: query
      description: The block's side.
      schema: { $ref: "#/components/schemas/BlockSize" }
    AnyPiece:
      name: piece
      in: query
      required: true
      description: |
        Parts joined by `+` or spaces: a name like `knight`, a leap like `1,3`, a rider like
        `1,3-rider`, or an N-mover like `25-mover`. At most 32 different leaps.
      example: knight
      schema: { $ref: "#/components/schemas/PieceName" }
    ReachMoves:
      name: moves
      in: query
      required: true
      description: The number of moves.
      example: 5
      schema: { $ref: "#/components/schemas/Offset" }
    MostMoves:
      name: moves
      in: query
      description: Stop after this many moves.
      schema: { $ref: "#/components/schemas/Offset" }
    Start:
      name: from
      in: query
      required: true
      description: The cell where the piece stands.
      example: a1
      schema: { $ref: "#/components/schemas/CellText" }
    Starts:
      name: from
      in: query
      required: true
      description: The cells where pieces stand.
      example: a1
      schema: { $ref: "#/components/schemas/CellsText" }
    Target:
      name: to
      in: query
      required: true
      description: The cell to reach.
      example: h8
      schema: { $ref: "#/components/schemas/CellText" }
    DrawnTarget:
      name: to
      in: query
      description: With one start, draws a shortest path to this cell.
      example: h8
      schema: { $ref: "#/components/schemas/CellText" }
    MapWidth:
      name: width
      in: query
      description: The board's width, which is 8 if there is neither this nor a map.
      schema: { $ref: "#/components/schemas/Positive" }
    MapHeight:
      name: height
      in: query
      description: The board's height, which is 8 if there is neither this nor a map.
      schema: { $ref: "#/components/schemas/Positive" }
    Map:
      name: map
      in: query
      description: The board drawn, top row first. Any `width` and `height` have to agree with it.
      schema: { $ref: "#/components/schemas/MapText" }
    DrawnMap:
      name: map
      in: query
      required: true
      description: The board drawn, top row first.
      example: Sx./..E
      schema: { $ref: "#/components/schemas/MapText" }
    Blocked:
      name: blocked
      in: query
      description: Blocked cells, besides those of the map.
      schema: { $ref: "#/components/schemas/CellsText" }
    Walls:
      name: walls
      in: query
      description: |
        Has the map read as it is drawn: these characters or numbers are blocked. Without `free`, all
        other cells are free, and get a warning if they are of several kinds. A map that seems to have
        a heading, labels, an indent or only one row is refused.
      schema: { $ref: "#/components/schemas/WallsText" }
    Free:
      name: free
      in: query
      description: |
        The reverse of `walls`: these characters or numbers are not blocked. Without `walls`, all other
        cells are blocked, and get a warning if they are of several kinds. With both, a cell that
        neither names is refused, unless it is empty or a mark in `from` or `to`.
      schema: { $ref: "#/components/schemas/WallsText" }
    NamedWalls:
      name: walls
      in: query
      description: Characters or numbers whose `legend` is to be `walls`.
      schema: { $ref: "#/components/schemas/WallsText" }
    NamedFree:
      name: free
      in: query
      description: Characters or numbers whose `legend` is to be `free`.
      schema: { $ref: "#/components/schemas/WallsText" }
    Coordinates:
      name: coordinates
      in: query
      description: |
        What a cell `a,b` means, here and in the reply. With a map, numbers need it. `bottom-left`,
        which holds otherwise, is x and y from the lower left. `top-left` is `rows[b][a]`, and `row-column` is `rows[a][b]`.
      schema: { $ref: "#/components/schemas/Coordinates" }
    Diagonals:
      name: diagonals
      in: query
      description: How many of the two cells that a diagonal step passes between have to be free.
      schema: { $ref: "#/components/schemas/Diagonals" }
    WalkBound:
      name: max
      in: query
      description: The largest size of `x` and `y`.
      schema: { $ref: "#/components/schemas/WalkBound" }
    ShareBound:
      name: max
      in: query
      description: The largest `n`, up to 10^18.
      schema: { $ref: "#/components/schemas/ShareBound" }
    CoverageBound:
      name: max
      in: query
      description: The most tiles.
      schema: { $ref: "#/components/schemas/CoverageBound" }
    WalkCase:
      name: case
      in: query
      example: (1, 1), 81.42 -> (-0.4200, 1.0000)
      schema: { $ref: "#/components/schemas/Case" }
    ShareCase:
      name: case
      in: query
      example: "10 : 1/2 : 0.5"
      schema: { $ref: "#/components/schemas/Case" }
    CoverageCase:
      name: case
      in: query
      example: n = 8, x = 4 -> 43.28
      schema: { $ref: "#/components/schemas/Case" }
    WalkTolerance:
      name: digits
      in: query
      description: The decimals that have to be right.
      schema: { $ref: "#/components/schemas/WalkTolerance" }
    ShareTolerance:
      name: digits
      in: query
      description: A decimal with fewer significant digits counts as having this many. One with more than six counts as having six, or this many if that is more.
      schema: { $ref: "#/components/schemas/ShareTolerance" }
    CoverageTolerance:
      name: digits
      in: query
      description: The decimals that have to be right, and those of `expected`.
      schema: { $ref: "#/components/schemas/PercentDigits" }
    Answer:
      name: answer
      in: query
      description: Your answer to the question that the puzzle's own parameters give. Without one, the verdict is wrong.
      schema: { $ref: "#/components/schemas/AnswerText" }
    CheckedX:
      name: x
      in: query
      description: The start's x, if there is no `case`.
      schema: { $ref: "#/components/schemas/Rational" }
    CheckedY:
      name: "y"
      in: query
      description: The start's y, if there is no `case`.
      schema: { $ref: "#/components/schemas/Rational" }
    CheckedDistance:
      name: d
      in: query
      description: The distance. It may stand beside a `case`, which then has only x and y before its answer.
      schema: { $ref: "#/components/schemas/Rational" }
    CheckedPiece:
      name: "n"
      in: query
      description: The squared length of a jump, if there is no `case`.
      schema: { $ref: "#/components/schemas/Positive" }
    CheckedTiles:
      name: "n"
      in: query
      description: The number of the last tile, if there is no `case`.
      schema: { $ref: "#/components/schemas/Integer" }
    CheckedTile:
      name: x
      in: query
      description: The tile with the queens, if there is no `case`.
      schema: { $ref: "#/components/schemas/Integer" }
    Base:
      name: base
      in: query
      description: The number of the first tile. With 0, `n` and `x` are each one less.
      schema: { $ref: "#/components/schemas/Base" }
    Format:
      name: format
      in: query
      description: |
        This alone chooses the form of the reply, and `Accept` does not.
        `jsonl` is one object a line. `csv` has a header, and `error` as its last column. `text` is
        one line a row: `fields`, or else the ranged parameters and the main answer.
      schema: { $ref: "#/components/schemas/Format" }
    Fields:
      name: fields
      in: query
      description: The fields to show, with commas, and dotted where nested, like `exact.x` or `input.n`.
      schema: { $ref: "#/components/schemas/Fields" }
    Theme:
      name: theme
      in: query
      description: The picture's colours.
      schema: { $ref: "#/components/schemas/Theme" }
    Caption:
      name: caption
      in: query
      description: "`off` leaves out the caption and the legend, but keeps the title."
      schema: { $ref: "#/components/schemas/Caption" }
    Id:
      name: id
      in: query
      description: Comes back in a JSON reply, as a string. Pictures ignore it.
      schema: { $ref: "#/components/schemas/Id" }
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
      description: Such as `5`, `-0.25`, `1e3`, `1/3` or `2^64+1`.
      oneOf: [ { type: number }, { type: string } ]
    Integer:
      description: A whole number of up to 1,000 digits, which may be written `5.0`, `1e3` or `2^64+1`.
      oneOf: [ { type: integer }, { type: string } ]
    Positive: { oneOf: [ { type: integer, minimum: 1 }, { type: string } ] }
    Tiles:
      oneOf: [ { type: integer, minimum: 1, maximum: 1000000 }, { type: string } ]
    Offset: { oneOf: [ { type: integer, minimum: 0 }, { type: string } ] }
    Side: { default: 8, oneOf: [ { type: integer, minimum: 1 }, { type: string } ] }
    BlockSize: { default: 1, oneOf: [ { type: integer, minimum: 1 }, { type: string } ] }
    Digits:
      oneOf: [ { type: integer, minimum: 0, maximum: 1000 }, { type: string } ]
    PercentDigits:
      default: 2
      oneOf: [ { type: integer, minimum: 0, maximum: 1000 }, { type: string } ]
    WalkTolerance:
      default: 4
      oneOf: [ { type: integer, minimum: 0, maximum: 1000 }, { type: string } ]
    ShareTolerance:
      default: 3
      oneOf: [ { type: integer, minimum: 0, maximum: 1000 }, { type: string } ]
    Case:
      type: string
      description: |
        A line with a question's numbers and then its answer, in place of the puzzle's parameters and
        `answer`. It may hold only what an answer may.
    AnswerText:
      description: |
        Decimals and fractions, or for a walk a complex number like `2 - 3*I`. Between them may stand
        white space, any of `,;:=|()[]{}<>"'%`, an arrow, `or`, and a name before `(`, `[` or `=`.
        Anything else makes the answer wrong.
      oneOf: [ { type: string }, { type: number } ]
    Answer:
      oneOf:
        - { $ref: "#/components/schemas/AnswerText" }
        - { type: array, items: { type: number } }
    WalkBound:
      default: 1000
      oneOf: [ { type: integer, minimum: 1, maximum: 1000000 }, { type: string } ]
    ShareBound:
      default: 10000
      oneOf: [ { type: integer, minimum: 1 }, { type: string } ]
    CoverageBound:
      default: 12
      oneOf: [ { type: integer, minimum: 1, maximum: 44 }, { type: string } ]
    Base:
      default: 1
      oneOf: [ { type: integer, minimum: 0, maximum: 1 }, { type: string } ]
    PairLimit:
      default: 1000
      oneOf: [ { type: integer, minimum: 0, maximum: 100000 }, { type: string } ]
    PathLimit:
      default: 10
      oneOf: [ { type: integer, minimum: 0, maximum: 10000 }, { type: string } ]
    Radius:
      oneOf: [ { type: integer, minimum: 1, maximum: 50 }, { type: string } ]
    Square: { type: string, pattern: "^[A-Za-z][0-9]+$" }
    PieceName: { type: string }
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
      description: Characters, like `#` or `@T`, or numbers with commas, like `1` or `13,-1`.
      oneOf: [ { type: string }, { type: number } ]
    Pair:
      type: array
      minItems: 2
      maxItems: 2
      items: { type: integer, minimum: 0 }
    Cell:
      oneOf:
        - { $ref: "#/components/schemas/CellText" }
        - { $ref: "#/components/schemas/Pair" }
    Cells:
      oneOf:
        - { $ref: "#/components/schemas/CellsText" }
        - { $ref: "#/components/schemas/Pair" }
        - { type: array, items: { $ref: "#/components/schemas/Cell" } }
    Map:
      oneOf:
        - { $ref: "#/components/schemas/MapText" }
        - type: array
          description: The rows, each as text or, with `walls` or `free`, as an array of numbers and single characters.
          items:
            oneOf:
              - { type: string }
              - { type: array, items: { oneOf: [ { type: number }, { type: string } ] } }
    Walls:
      oneOf:
        - { $ref: "#/components/schemas/WallsText" }
        - { type: array, items: { $ref: "#/components/schemas/WallsText" } }
    Coordinates: { type: string, enum: [ bottom-left, top-left, row-column ] }
    Diagonals: { type: string, enum: [ any, one-free, both-free ], default: any }
    Warning:
      type: string
      description: |
        The legend leaves several kinds of cell unnamed or names none, or the start or target is on a
        wall. It says what to write instead. Its wording may change.
    Format: { type: string, enum: [ json, jsonl, csv, text ], default: json }
    Fields: { type: string }
    Theme: { type: string, enum: [ light, dark ], default: light }
    Caption: { type: string, enum: [ "on", "off" ], default: "on" }
    Id:
      description: Up to 100 bytes.
      oneOf: [ { type: string, maxLength: 100 }, { type: number } ]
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
        file:
          type: string
          contentMediaType: text/csv
          description: A table or JSON.
    BareValue:
      description: In a batch, the one required parameter that the query does not give.
      oneOf: [ { type: number }, { type: string } ]
    Input:
      type: object
      description: In a row of a table, every cell, less the spaces and quotes around it. In a row of ranges, their values.
      additionalProperties: { type: string }
    BigInteger: { type: string, pattern: "^(0|-?[1-9][0-9]*)$" }
    Exact:
      type: string
      pattern: ^-?[0-9]+([.][0-9]*[1-9]|/[0-9]+)?$
      description: A plain decimal where one exists, else `p/q` in lowest terms.
    Reached:
      type: object
      required: [ reachable, moves, optimal, lower_bound, route ]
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
            required: [ dx, dy, times ]
            properties:
              dx: { $ref: "#/components/schemas/BigInteger" }
              dy: { $ref: "#/components/schemas/BigInteger" }
              times: { $ref: "#/components/schemas/BigInteger" }
    Unreachable:
      type: object
      required: [ reachable ]
      properties: { reachable: { type: boolean, const: false } }
    Problem:
      type: object
      description: RFC 9457 problem details.
      required: [ title, status, code, detail ]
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
      required: [ error ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        error: { $ref: "#/components/schemas/Problem" }
    Health:
      type: object
      required: [ status, version ]
      properties:
        status: { type: string, description: "`ok` or `draining`." }
        version: { type: string }
      examples: [ { status: ok, version: 3.0.0 } ]
    Index:
      type: object
      required: [ name, version, routes ]
      properties:
        name: { type: string }
        version: { type: string }
        routes:
          type: array
          items:
            type: object
            required: [ path, summary, example ]
            properties:
              path: { type: string }
              summary: { type: string }
              example:
                type: string
                description: A question to try. Behind a proxy's prefix, it is relative to that prefix, as `path` is.
      examples:
        - name: gridsolve
          version: 3.0.0
          routes:
            - path: /nmover
              summary: The share of the board
              example: /nmover?n=10
    WalkQuestion:
      type: object
      description: Needs `x`, `y` and `d`, in the body or the query.
      properties:
        x: { $ref: "#/components/schemas/Rational" }
        "y": { $ref: "#/components/schemas/Rational" }
        d: { $ref: "#/components/schemas/Rational" }
        digits: { $ref: "#/components/schemas/Digits" }
        id: { $ref: "#/components/schemas/Id" }
    Walk:
      type: object
      required: [ x, "y", exact, radius ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        x:
          type: number
          description: Without `digits`, the whole decimal if it ends, else at least 17 digits and 4 decimals.
        "y": { type: number }
        exact:
          type: object
          required: [ x, "y" ]
          properties:
            x: { $ref: "#/components/schemas/Exact" }
            "y": { $ref: "#/components/schemas/Exact" }
        radius: { $ref: "#/components/schemas/Exact" }
      examples: [ { x: -0.42, "y": 1, exact: { x: "-0.42", "y": "1" }, radius: "1" } ]
    ShareQuestion:
      type: object
      description: Needs `n`, in the body or the query.
      properties:
        "n": { $ref: "#/components/schemas/Positive" }
        digits: { $ref: "#/components/schemas/Digits" }
        id: { $ref: "#/components/schemas/Id" }
    Share:
      type: object
      required: [ "n", fraction, numerator, denominator, proportion ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        "n": { $ref: "#/components/schemas/BigInteger" }
        fraction: { type: string, pattern: "^(0|1|1/[0-9]+)$" }
        numerator: { $ref: "#/components/schemas/BigInteger" }
        denominator: { $ref: "#/components/schemas/BigInteger" }
        proportion:
          type: number
          description: Without `digits`, rounded to 17 significant digits.
      examples:
        - "n": "10"
          fraction: 1/2
          numerator: "1"
          denominator: "2"
          proportion: 0.5
    MovesQuestion:
      type: object
      description: Needs `n`, in the body or the query.
      properties:
        "n": { $ref: "#/components/schemas/Positive" }
        limit: { $ref: "#/components/schemas/PairLimit" }
        id: { $ref: "#/components/schemas/Id" }
    Moves:
      type: object
      required: [ "n", move_count, pair_count, pairs, truncated ]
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
          pairs: [ [ "0", "5" ], [ "3", "4" ] ]
          truncated: false
    RouteQuestion:
      type: object
      description: Needs `n`, `x` and `y`, in the body or the query.
      properties:
        "n": { $ref: "#/components/schemas/Positive" }
        x: { $ref: "#/components/schemas/Integer" }
        "y": { $ref: "#/components/schemas/Integer" }
        id: { $ref: "#/components/schemas/Id" }
    Route:
      oneOf:
        - { $ref: "#/components/schemas/MoverRouteFound" }
        - { $ref: "#/components/schemas/NoMoverRoute" }
      examples:
        - "n": "5"
          reachable: true
          moves: "50"
          optimal: true
          lower_bound: "50"
          route: [ { dx: "2", dy: "1", times: "50" } ]
        - { "n": "2", reachable: false }
    ReasonQuestion:
      type: object
      description: Needs `n`, in the body or the query.
      properties:
        "n": { $ref: "#/components/schemas/Positive" }
        id: { $ref: "#/components/schemas/Id" }
    Reason:
      type: object
      required: [ "n", fraction, factors, unfactored, reason ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        "n": { $ref: "#/components/schemas/BigInteger" }
        fraction: { type: string, pattern: "^(0|1|1/[0-9]+)$" }
        factors:
          type: array
          description: The primes that were found, rising. With `unfactored` they multiply to N.
          items:
            type: object
            required: [ prime, exponent ]
            properties:
              prime: { $ref: "#/components/schemas/BigInteger" }
              exponent: { type: integer }
        unfactored: { $ref: "#/components/schemas/BigInteger" }
        reason: { type: string, description: For people. Its wording may change. }
    CoverageQuestion:
      type: object
      description: Needs `n` and `x`, in the body or the query.
      properties:
        "n": { $ref: "#/components/schemas/Tiles" }
        x: { $ref: "#/components/schemas/Positive" }
        digits: { $ref: "#/components/schemas/PercentDigits" }
        id: { $ref: "#/components/schemas/Id" }
    Coverage:
      allOf:
        - type: object
          required: [ "n", x ]
          properties: { "n": { type: integer }, x: { type: integer } }
        - { $ref: "#/components/schemas/BoardCoverage" }
      examples:
        - "n": 8
          x: 4
          percent: 43.28
          covered: "309"
          total: "714"
          board: { width: "34", height: "21" }
          tile: { left: "21", bottom: "5", size: "3" }
    BoardCoverageQuestion:
      type: object
      description: Needs `square`, or `left` and `bottom`, in the body or the query.
      properties:
        width: { $ref: "#/components/schemas/Side" }
        height: { $ref: "#/components/schemas/Side" }
        square: { $ref: "#/components/schemas/Square" }
        left: { $ref: "#/components/schemas/Offset" }
        bottom: { $ref: "#/components/schemas/Offset" }
        size: { $ref: "#/components/schemas/BlockSize" }
        digits: { $ref: "#/components/schemas/PercentDigits" }
        id: { $ref: "#/components/schemas/Id" }
    BoardCoverage:
      type: object
      required: [ percent, covered, total, board, tile ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        percent: { type: number, minimum: 0, maximum: 100 }
        covered: { $ref: "#/components/schemas/BigInteger" }
        total: { $ref: "#/components/schemas/BigInteger" }
        board:
          type: object
          required: [ width, height ]
          properties:
            width: { $ref: "#/components/schemas/BigInteger" }
            height: { $ref: "#/components/schemas/BigInteger" }
        tile:
          type: object
          description: The queens, in cells from the board's lower left corner, from 0.
          required: [ left, bottom, size ]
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
    PieceShareQuestion:
      type: object
      description: Needs `piece`, in the body or the query.
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        id: { $ref: "#/components/schemas/Id" }
    PieceShare:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - type: object
          required: [ fraction, numerator, denominator, proportion, steps ]
          properties:
            fraction: { type: string, pattern: "^(0|1|1/[0-9]+)$" }
            numerator: { $ref: "#/components/schemas/BigInteger" }
            denominator: { $ref: "#/components/schemas/BigInteger" }
            proportion: { type: number }
            steps:
              type: array
              description: Each direction once.
              items:
                type: object
                required: [ dx, dy, rider ]
                properties:
                  dx: { $ref: "#/components/schemas/BigInteger" }
                  dy: { $ref: "#/components/schemas/BigInteger" }
                  rider: { type: boolean }
    PieceRouteQuestion:
      type: object
      description: Needs `piece`, `x` and `y`, in the body or the query.
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        x: { $ref: "#/components/schemas/Integer" }
        "y": { $ref: "#/components/schemas/Integer" }
        id: { $ref: "#/components/schemas/Id" }
    PieceRoute:
      oneOf:
        - { $ref: "#/components/schemas/PieceRouteFound" }
        - { $ref: "#/components/schemas/NoPieceRoute" }
    ReachQuestion:
      type: object
      description: Needs `piece` and `moves`, in the body or the query.
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        moves: { $ref: "#/components/schemas/Offset" }
        id: { $ref: "#/components/schemas/Id" }
    Reach:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - type: object
          required: [ moves, exactly, within ]
          properties:
            moves: { $ref: "#/components/schemas/BigInteger" }
            exactly: { $ref: "#/components/schemas/BigInteger" }
            within: { $ref: "#/components/schemas/BigInteger" }
      examples: [ { piece: "1,2", moves: "5", exactly: "120", within: "325" } ]
    BoardRouteQuestion:
      type: object
      description: Needs `piece`, `from` and `to`, in the body or the query.
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        from: { $ref: "#/components/schemas/Cell" }
        width: { $ref: "#/components/schemas/Positive" }
        height: { $ref: "#/components/schemas/Positive" }
        map: { $ref: "#/components/schemas/Map" }
        blocked: { $ref: "#/components/schemas/Cells" }
        walls: { $ref: "#/components/schemas/Walls" }
        free: { $ref: "#/components/schemas/Walls" }
        coordinates: { $ref: "#/components/schemas/Coordinates" }
        diagonals: { $ref: "#/components/schemas/Diagonals" }
        to: { $ref: "#/components/schemas/Cell" }
        id: { $ref: "#/components/schemas/Id" }
    BoardRoute:
      oneOf:
        - { $ref: "#/components/schemas/BoardRouteFound" }
        - { $ref: "#/components/schemas/NoBoardRoute" }
      examples:
        - piece: 1,2
          reachable: true
          moves: "1"
          path: [ [ 0, 0 ], [ 2, 1 ] ]
          squares: [ a1, c2 ]
    DistancesQuestion:
      type: object
      description: Needs `piece` and `from`, in the body or the query.
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        from: { $ref: "#/components/schemas/Cells" }
        width: { $ref: "#/components/schemas/Positive" }
        height: { $ref: "#/components/schemas/Positive" }
        map: { $ref: "#/components/schemas/Map" }
        blocked: { $ref: "#/components/schemas/Cells" }
        walls: { $ref: "#/components/schemas/Walls" }
        free: { $ref: "#/components/schemas/Walls" }
        coordinates: { $ref: "#/components/schemas/Coordinates" }
        diagonals: { $ref: "#/components/schemas/Diagonals" }
        moves: { $ref: "#/components/schemas/Offset" }
        id: { $ref: "#/components/schemas/Id" }
    Distances:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            warning: { $ref: "#/components/schemas/Warning" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - type: object
          required: [ width, height, reached, total, percent, counts, distances ]
          properties:
            width: { type: integer }
            height: { type: integer }
            reached: { $ref: "#/components/schemas/BigInteger" }
            total: { $ref: "#/components/schemas/BigInteger" }
            percent:
              type: number
              description: "`reached` of the `total` of free cells."
            counts:
              type: array
              description: How many cells take 0, 1, 2, … moves.
              items: { type: integer }
            distances:
              type: array
              description: Top row first, with null where a cell is blocked or not reached.
              items: { type: array, items: { type: [ integer, "null" ] } }
    PathsQuestion:
      type: object
      description: Needs `piece`, `from` and `to`, in the body or the query.
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        from: { $ref: "#/components/schemas/Cell" }
        width: { $ref: "#/components/schemas/Positive" }
        height: { $ref: "#/components/schemas/Positive" }
        map: { $ref: "#/components/schemas/Map" }
        blocked: { $ref: "#/components/schemas/Cells" }
        walls: { $ref: "#/components/schemas/Walls" }
        free: { $ref: "#/components/schemas/Walls" }
        coordinates: { $ref: "#/components/schemas/Coordinates" }
        diagonals: { $ref: "#/components/schemas/Diagonals" }
        to: { $ref: "#/components/schemas/Cell" }
        limit: { $ref: "#/components/schemas/PathLimit" }
        id: { $ref: "#/components/schemas/Id" }
    Paths:
      oneOf:
        - { $ref: "#/components/schemas/PathsFound" }
        - { $ref: "#/components/schemas/NoPaths" }
    MapReadingQuestion:
      type: object
      description: Needs `map`, in the body or the query.
      properties:
        map: { $ref: "#/components/schemas/Map" }
        walls: { $ref: "#/components/schemas/Walls" }
        free: { $ref: "#/components/schemas/Walls" }
        id: { $ref: "#/components/schemas/Id" }
    MapReading:
      type: object
      required: [ width, height, kinds, truncated ]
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
            required: [ cell, count, legend ]
            properties:
              cell:
                type: string
                description: The first such cell as it was written. A legend can name it so.
              count: { type: integer }
              legend:
                type: [ string, "null" ]
                description: "`walls`, `free` or `both`, if they name it."
        truncated: { type: boolean }
    WalkTestQuestion:
      type: object
      properties:
        max: { $ref: "#/components/schemas/WalkBound" }
        id: { $ref: "#/components/schemas/Id" }
    WalkTest:
      type: object
      required: [ x, "y", d, expected, about ]
      properties:
        id: { type: string }
        x: { $ref: "#/components/schemas/Exact" }
        "y": { $ref: "#/components/schemas/Exact" }
        d: { $ref: "#/components/schemas/Exact" }
        expected: { type: string, description: As the puzzle's check gives it. }
        about:
          type: string
          description: What the question tries. Its wording may change.
    ShareTestQuestion:
      type: object
      properties:
        max: { $ref: "#/components/schemas/ShareBound" }
        id: { $ref: "#/components/schemas/Id" }
    ShareTest:
      type: object
      required: [ "n", expected, about ]
      properties:
        id: { type: string }
        "n": { $ref: "#/components/schemas/BigInteger" }
        expected: { type: string, description: As the puzzle's check gives it. }
        about:
          type: string
          description: What the question tries. Its wording may change.
    CoverageTestQuestion:
      type: object
      properties:
        max: { $ref: "#/components/schemas/CoverageBound" }
        base: { $ref: "#/components/schemas/Base" }
        id: { $ref: "#/components/schemas/Id" }
    CoverageTest:
      type: object
      required: [ "n", x, expected, about ]
      properties:
        id: { type: string }
        "n": { type: integer }
        x: { type: integer }
        expected: { type: string, description: As the puzzle's check gives it. }
        about:
          type: string
          description: What the question tries. Its wording may change.
    WalkCheckQuestion:
      type: object
      description: Needs `case`, or `x`, `y` and `d`, in the body or the query.
      properties:
        case: { $ref: "#/components/schemas/Case" }
        answer: { $ref: "#/components/schemas/Answer" }
        digits: { $ref: "#/components/schemas/WalkTolerance" }
        x: { $ref: "#/components/schemas/Rational" }
        "y": { $ref: "#/components/schemas/Rational" }
        d: { $ref: "#/components/schemas/Rational" }
        id: { $ref: "#/components/schemas/Id" }
    WalkCheck:
      type: object
      required: [ correct, expected, verdict ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        correct: { type: boolean }
        expected:
          type: string
          description: What the puzzle's own route gives as text.
        verdict:
          type: string
          description: "`ok`, or `wrong` with the case, `expected`, and how an unusual answer was read."
    ShareCheckQuestion:
      type: object
      description: Needs `case` or `n`, in the body or the query.
      properties:
        case: { $ref: "#/components/schemas/Case" }
        answer: { $ref: "#/components/schemas/Answer" }
        digits: { $ref: "#/components/schemas/ShareTolerance" }
        "n": { $ref: "#/components/schemas/Positive" }
        id: { $ref: "#/components/schemas/Id" }
    ShareCheck:
      type: object
      required: [ correct, expected, verdict ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        correct: { type: boolean }
        expected:
          type: string
          description: What the puzzle's own route gives as text.
        verdict:
          type: string
          description: "`ok`, or `wrong` with the case, `expected`, and how an unusual answer was read."
    CoverageCheckQuestion:
      type: object
      description: Needs `case`, or `n` and `x`, in the body or the query.
      properties:
        case: { $ref: "#/components/schemas/Case" }
        answer: { $ref: "#/components/schemas/Answer" }
        digits: { $ref: "#/components/schemas/PercentDigits" }
        "n": { $ref: "#/components/schemas/Integer" }
        x: { $ref: "#/components/schemas/Integer" }
        base: { $ref: "#/components/schemas/Base" }
        id: { $ref: "#/components/schemas/Id" }
    CoverageCheck:
      type: object
      required: [ correct, expected, verdict ]
      properties:
        id: { type: string }
        input: { $ref: "#/components/schemas/Input" }
        correct: { type: boolean }
        expected:
          type: string
          description: What the puzzle's own route gives as text.
        verdict:
          type: string
          description: "`ok`, or `wrong` with the case, `expected`, and how an unusual answer was read."
    WalkPictureQuestion:
      type: object
      properties:
        x: { $ref: "#/components/schemas/Rational" }
        "y": { $ref: "#/components/schemas/Rational" }
        d: { $ref: "#/components/schemas/Rational" }
        digits: { $ref: "#/components/schemas/Digits" }
        id: { $ref: "#/components/schemas/Id" }
        theme: { $ref: "#/components/schemas/Theme" }
        caption: { $ref: "#/components/schemas/Caption" }
    PiecePictureQuestion:
      type: object
      properties:
        "n": { $ref: "#/components/schemas/Positive" }
        radius: { $ref: "#/components/schemas/Radius" }
        x: { $ref: "#/components/schemas/Integer" }
        "y": { $ref: "#/components/schemas/Integer" }
        id: { $ref: "#/components/schemas/Id" }
        theme: { $ref: "#/components/schemas/Theme" }
        caption: { $ref: "#/components/schemas/Caption" }
    CoveragePictureQuestion:
      type: object
      properties:
        "n": { $ref: "#/components/schemas/Tiles" }
        x: { $ref: "#/components/schemas/Positive" }
        digits: { $ref: "#/components/schemas/PercentDigits" }
        id: { $ref: "#/components/schemas/Id" }
        theme: { $ref: "#/components/schemas/Theme" }
        caption: { $ref: "#/components/schemas/Caption" }
    BoardCoveragePictureQuestion:
      type: object
      properties:
        width: { $ref: "#/components/schemas/Side" }
        height: { $ref: "#/components/schemas/Side" }
        square: { $ref: "#/components/schemas/Square" }
        left: { $ref: "#/components/schemas/Offset" }
        bottom: { $ref: "#/components/schemas/Offset" }
        size: { $ref: "#/components/schemas/BlockSize" }
        digits: { $ref: "#/components/schemas/PercentDigits" }
        id: { $ref: "#/components/schemas/Id" }
        theme: { $ref: "#/components/schemas/Theme" }
        caption: { $ref: "#/components/schemas/Caption" }
    BoardPictureQuestion:
      type: object
      properties:
        piece: { $ref: "#/components/schemas/PieceName" }
        from: { $ref: "#/components/schemas/Cells" }
        width: { $ref: "#/components/schemas/Positive" }
        height: { $ref: "#/components/schemas/Positive" }
        map: { $ref: "#/components/schemas/Map" }
        blocked: { $ref: "#/components/schemas/Cells" }
        walls: { $ref: "#/components/schemas/Walls" }
        free: { $ref: "#/components/schemas/Walls" }
        coordinates: { $ref: "#/components/schemas/Coordinates" }
        diagonals: { $ref: "#/components/schemas/Diagonals" }
        moves: { $ref: "#/components/schemas/Offset" }
        to: { $ref: "#/components/schemas/Cell" }
        id: { $ref: "#/components/schemas/Id" }
        theme: { $ref: "#/components/schemas/Theme" }
        caption: { $ref: "#/components/schemas/Caption" }
    MoverRouteFound:
      allOf:
        - type: object
          required: [ "n" ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            "n": { $ref: "#/components/schemas/BigInteger" }
        - { $ref: "#/components/schemas/Reached" }
    NoMoverRoute:
      allOf:
        - type: object
          required: [ "n" ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            "n": { $ref: "#/components/schemas/BigInteger" }
        - { $ref: "#/components/schemas/Unreachable" }
    PieceRouteFound:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - { $ref: "#/components/schemas/Reached" }
    NoPieceRoute:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - { $ref: "#/components/schemas/Unreachable" }
    BoardRouteFound:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            warning: { $ref: "#/components/schemas/Warning" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - type: object
          required: [ reachable, moves, path ]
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
    NoBoardRoute:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            warning: { $ref: "#/components/schemas/Warning" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - { $ref: "#/components/schemas/Unreachable" }
    PathsFound:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            warning: { $ref: "#/components/schemas/Warning" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - type: object
          required: [ reachable, moves, path_count, paths, truncated ]
          properties:
            reachable: { type: boolean, const: true }
            moves: { $ref: "#/components/schemas/BigInteger" }
            path_count: { $ref: "#/components/schemas/BigInteger" }
            paths:
              type: array
              description: In dictionary order, in which a cell comes first if it is further left, or else lower.
              items:
                type: array
                items: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }
            squares:
              type: array
              description: The same with the cells' names, on a board up to 26 wide.
              items: { type: array, items: { type: string } }
            truncated: { type: boolean, description: Whether `paths` leaves any out. }
    NoPaths:
      allOf:
        - type: object
          required: [ piece ]
          properties:
            id: { type: string }
            input: { $ref: "#/components/schemas/Input" }
            warning: { $ref: "#/components/schemas/Warning" }
            piece:
              type: string
              description: The leaps as a ≤ b, sorted, and joined by `+`.
        - type: object
          required: [ reachable, path_count ]
          properties:
            reachable: { type: boolean, const: false }
            path_count: { type: string, const: "0" }

# Do not edit this file: `make openapi` writes it from docs/openapi/source.yaml.
