# What all routes of one kind share, as OpenAPI with blanks. generate.js fills these in for each route:
#   $name, $summary, $description, $reply   as the route gives them in source.yaml
#   $parameters           the route's parameters, and then the template's `parameters`
#   $optionalParameters   the same for a POST, whose body may give them instead
#   $properties           the same as the members of an object
#   $example              an object of the parameters' examples
#   $needs                the required parameters in words, unless the route gives `needs`
# A blank in a list is spliced in, so a parameter that belongs to the whole request, and not to
# each question, can be listed beside it.

json:
  parameters: [Id]
  schemas:
    $nameQuestion:
      type: object
      description: Needs $needs, in the body or the query.
      properties: $properties
    $name: $reply
  path:
    get:
      operationId: get$name
      summary: $summary
      description: $description
      parameters: [$parameters]
      responses:
        "200":
          description: The answer
          content:
            application/json: { schema: { $ref: "#/components/schemas/$name" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: post$name
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters: [$optionalParameters]
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/$nameQuestion"
                - type: array
                  maxItems: 100000
                  items: { $ref: "#/components/schemas/$nameQuestion" }
            example: $example
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/$nameQuestion" }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
      responses:
        "200":
          description: The answer, or a batch's answers in order
          headers:
            Failed-Items: { $ref: "#/components/headers/FailedItems" }
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/$name"
                  - type: array
                    items:
                      oneOf:
                        - $ref: "#/components/schemas/$name"
                        - $ref: "#/components/schemas/FailedItem"
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }

picture:
  parameters: [Id, Theme, Caption]
  path:
    get:
      operationId: draw$name
      summary: $summary
      description: $description
      parameters: [$parameters]
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
