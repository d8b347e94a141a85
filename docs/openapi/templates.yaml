# What all routes of one kind share, as OpenAPI with blanks. generate.js fills these in for each route:
#   $name, $summary, $description, $reply   as the route gives them in source.yaml
#   $parameters           the route's parameters, and then the template's `parameters`
#   $optionalParameters   the same for a POST, whose body may give them instead
#   $properties           the same as the members of a JSON object
#   $formProperties       the same as the fields of a form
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
      parameters:
        - $parameters
        - &format { $ref: "#/components/parameters/Format" }
        - &fields { $ref: "#/components/parameters/Fields" }
      responses:
        # The other formats are only in words, here and for POST, so that generated clients get the plain type.
        "200":
          description: |
            The answer. With a range or a `format`, the reply is instead that of POST for a batch.
            With `fields`, it has only those.
          content:
            application/json: { schema: { $ref: "#/components/schemas/$name" } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: post$name
      summary: The same as GET, for one question or a batch
      description: Parameters in the query apply to every item of the body.
      parameters: [$optionalParameters, *format, *fields]
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/$nameQuestion"
                - type: array
                  maxItems: 100000
                  items:
                    oneOf:
                      - $ref: "#/components/schemas/$nameQuestion"
                      - $ref: "#/components/schemas/BareValue"
            example: $example
          application/x-www-form-urlencoded:
            schema: &form { type: object, properties: $formProperties }
          application/x-ndjson: { schema: { $ref: "#/components/schemas/JsonLines" } }
          text/csv: { schema: { $ref: "#/components/schemas/Table" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Upload" } }
      responses:
        "200":
          description: |
            The answer, or a batch's answers in order. With `format` it is instead JSON Lines, CSV or
            plain text. `Accept` is ignored.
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

list:
  parameters: [Id]
  schemas:
    $nameQuestion:
      type: object
      properties: $properties
    $name: $reply
  path:
    get:
      operationId: get$nameList
      summary: $summary
      description: $description
      parameters: [$parameters, *format, *fields]
      responses: &listed
        "200":
          description: |
            At most 1,000 questions, simplest first. One version always gives the same ones. With
            `format=text`, a line is one question.
          headers:
            Failed-Items: { $ref: "#/components/headers/FailedItems" }
          content:
            application/json: { schema: { type: array, items: { $ref: "#/components/schemas/$name" } } }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: post$nameList
      summary: The same as GET
      parameters: [$optionalParameters, *format, *fields]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/$nameQuestion" }
            example: $example
          application/x-www-form-urlencoded:
            schema: *form
      responses: *listed

picture:
  parameters: [Id, Theme, Caption]
  schemas:
    $namePictureQuestion:
      type: object
      properties: $properties
  path:
    get:
      operationId: draw$name
      summary: $summary
      description: $description
      parameters: [$parameters]
      responses: &drawn
        "200": { $ref: "#/components/responses/Picture" }
        4XX: { $ref: "#/components/responses/Refused" }
        5XX: { $ref: "#/components/responses/Failed" }
    post:
      operationId: post$namePicture
      summary: The same as GET, for parameters that are too long for a URL
      parameters: [$optionalParameters]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/$namePictureQuestion" }
            example: $example
          application/x-www-form-urlencoded:
            schema: *form
      responses: *drawn
