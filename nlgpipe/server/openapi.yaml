openapi: 3.1.0
info:
  title: nlgpipe
  version: "1"
  description: >-
    Dialogue acts in, an utterance out. The server keeps no conversation state. A request may be 16 MB, and a token
    is needed only if the server was started with one.
security: [{}, {bearer: []}]

paths:
  /v1/say:
    post:
      operationId: say
      summary: Say one turn
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SayRequest"}}}
      responses:
        "200": &result
          description: The utterance
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        4XX: &refusal {$ref: "#/components/responses/Refusal"}

  /v1/batch:
    post:
      operationId: batch
      summary: Say many turns. A bad one does not stop the rest.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [turns]
              properties:
                turns: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/SayRequest"}}
      responses:
        "200":
          description: A result or an error for each turn, in order
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items: {oneOf: [{$ref: "#/components/schemas/Result"}, {$ref: "#/components/schemas/Error"}]}
        4XX: *refusal

  /v1/plans:
    post:
      operationId: plans
      summary: A turn's alternatives by the grammar, best first
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - {$ref: "#/components/schemas/Turn"}
                - type: object
                  properties:
                    n: {type: [integer, "null"], minimum: 1, maximum: 100, default: 20}
                    explain: {type: [boolean, "null"], description: "Adds phrases, priors and rules to each plan"}
      responses:
        "200":
          description: The alternatives
          content:
            application/json:
              schema:
                type: object
                required: [id, plans]
                properties:
                  id: {}
                  plans: {type: array, items: {$ref: "#/components/schemas/Plan"}}
        4XX: *refusal

  /v1/check:
    post:
      operationId: check
      summary: Whether a text from any system says its turn, all of it and nothing more
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - {$ref: "#/components/schemas/Turn"}
                - {type: object, required: [text], properties: {text: {type: string, maxLength: 20000}}}
      responses:
        "200":
          description: The verdict of the server's checker
          content:
            application/json:
              schema:
                type: object
                required: [id, faithful, reasons]
                properties: {id: {}, faithful: {type: boolean}, reasons: {type: array, items: {type: string}}}
        4XX: *refusal

  /v1/domains:
    get:
      operationId: domains
      summary: The names of the domains
      responses:
        "200":
          description: Bundled domains, and those of the server's grammars and schemas
          content:
            application/json:
              schema:
                type: object
                required: [domains]
                properties:
                  domains: &names {type: array, items: {type: string}}
        4XX: *refusal

  /v1/domains/{name}:
    get:
      operationId: domain
      summary: A domain's slots and intents
      parameters:
        - {name: name, in: path, required: true, schema: {type: string, minLength: 1}, example: travel}
      responses:
        "200":
          description: The domain
          content:
            application/json:
              schema:
                type: object
                required: [name, slots, intents]
                properties:
                  name: {type: string}
                  intents: *names
                  slots:
                    type: array
                    items:
                      type: object
                      required: [name, type, aliases, values]
                      properties: {name: {type: string}, type: {type: string}, aliases: *names, values: *names}
        4XX: *refusal

  /rasa/nlg:
    post:
      operationId: rasa
      summary: Rasa's NLG callback
      security: [{}, {bearer: []}, {query: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [response]
              properties:
                response: {type: string, minLength: 1, examples: [utter_greet]}
                id: &name {type: [string, "null"]}
                arguments:
                  type: [object, "null"]
                  properties:
                    acts: {$ref: "#/components/schemas/Acts"}
                channel: &named {type: [object, "null"], properties: {name: *name}}
                tracker:
                  type: [object, "null"]
                  properties:
                    slots: {type: [object, "null"]}
                    active_loop: *named
                    events: {type: [array, "null"], items: {type: object}}
      responses:
        "200":
          description: The message, in the bot's own words if generation failed. Empty for an unknown response.
          content:
            application/json:
              schema:
                type: object
                properties:
                  text: {type: string}
                  image: {type: string}
                  custom: {type: object}
                  attachment: {type: object}
                  buttons: &objects {type: array, items: {type: object}}
                  quick_replies: *objects
                  elements: *objects
        4XX: *refusal

  /convlab/nlg:
    post:
      operationId: convlab
      summary: Say a ConvLab action
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action: {$ref: "#/components/schemas/ConvLabAction"}
                context:
                  type: [array, "null"]
                  items:
                    type: object
                    required: [action, text]
                    properties: {action: {$ref: "#/components/schemas/ConvLabAction"}, text: {type: string}}
      responses:
        "200": *result
        4XX: *refusal

  /healthz:
    get:
      operationId: health
      summary: Whether the server is up
      security: []
      responses:
        "200":
          description: It is
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}

  /metrics:
    get:
      operationId: metrics
      summary: Metrics for Prometheus
      responses:
        "200":
          description: Prometheus's text format
          content: {text/plain: {schema: {type: string}}}
        4XX: *refusal

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
    query: {type: apiKey, in: query, name: token}

  responses:
    Refusal:
      description: >-
        400, not JSON; 401, a missing or wrong token; 404, no such domain; 413, too large; 422, a turn that cannot be
        read or said
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}

  schemas:
    Value:
      anyOf:
        - {type: string, maxLength: 10000}
        - {type: [number, boolean, "null"]}
        - type: object
          additionalProperties: false
          required: [amount, currency]
          properties: {amount: {type: number}, currency: {type: string, examples: [USD, EUR]}}
        - {type: object, additionalProperties: false, required: [date], properties: {date: {type: string, format: date}}}
        - {type: object, additionalProperties: false, required: [time], properties: {time: {type: string, examples: ["19:30"]}}}

    Act:
      type: object
      required: [act]
      additionalProperties: false
      properties:
        act:
          description: One of the general grammar's acts, an alias of one, or an act of your own grammar
          anyOf:
            - enum: [request, select, implicit-confirm, explicit-confirm, confirm, inform, offer, recommend,
                     inform-count, inform-no-match, inform-only-match, inform-all, inform-no-info, mention,
                     offer-intent, notify-success, notify-failure, req-more, repeat, greet, thank, welcome,
                     acknowledge, apologize, goodbye, compare]
            - {type: string, minLength: 1, maxLength: 200}
        slot: &label {type: [string, "null"], maxLength: 200}
        values: {type: array, items: {$ref: "#/components/schemas/Value"}}
        value: {$ref: "#/components/schemas/Value"}
        domain: *label
        entity: {type: [string, number, "null"], description: "Any label, to tell two things apart"}
        record: {type: [object, array, "null"], description: "Nested data to say, in place of a slot and values"}
        thing: *label
        fields: {type: array, maxItems: 300, items: {type: string}, description: The record's dotted paths to say}
        limit: {type: [integer, "null"], minimum: 0, default: 5, description: How many entries of a list are said}

    Relation:
      type: object
      required: [relation, acts, support]
      additionalProperties: false
      properties:
        relation: {enum: [because, but, although, if, then]}
        acts: {$ref: "#/components/schemas/Acts", description: The left side}
        support: {$ref: "#/components/schemas/Acts", description: The right side}

    Acts:
      anyOf:
        - type: array
          minItems: 1
          maxItems: 100
          items: {anyOf: [{$ref: "#/components/schemas/Act"}, {$ref: "#/components/schemas/Relation"}]}
        - type: string
          description: An act string
          examples: ["implicit-confirm(dest-city=Dallas) request(depart-time)"]

    Call:
      description: A tool call, in place of acts. With no result or error, it is said as a question.
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        arguments: {type: [object, string], description: "An object, or the JSON text of one"}
      examples:
        - {name: delete_release, arguments: {id: RL50}}

    Turn:
      type: object
      anyOf: [{required: [acts]}, {required: [call]}]
      properties:
        acts: {$ref: "#/components/schemas/Acts"}
        call: {$ref: "#/components/schemas/Call"}
        result: {description: "What the call returned, as JSON or as an MCP result. Null says that it returned nothing."}
        error: {type: [string, "null"], maxLength: 10000, description: Why the call failed}
        fields: {type: array, items: {type: string, minLength: 1}, description: The dotted paths of the result to say}
        limit: {type: [integer, "null"], minimum: 0, description: How many entries of each list are said}
        id: {description: Comes back as it was sent}
        domain: *label
        intent: *label
        style:
          type: array
          items:
            enum: [short, long, rare-word, first-person, second-person, descriptive, formal, positive, negative, empathy]
        seed: {type: [integer, "null"]}
        variety: {type: [number, "null"], minimum: 0, maximum: 1}
        now: {type: [string, "null"], description: Makes dates past or future, examples: ["2026-12-26T10:00"]}
        speech: {enum: [ssml, words, null], description: Adds speech to the result}
        locale: {type: [string, "null"], description: A BCP 47 tag, examples: [en-GB]}
        context:
          description: The conversation's earlier system turns, the latest last
          type: array
          items:
            type: object
            properties: {acts: {$ref: "#/components/schemas/Acts"}, text: {type: string}}
      examples:
        - {id: 7, domain: travel, acts: "implicit-confirm(dest-city=Dallas) request(depart-time)"}

    SayRequest:
      allOf:
        - {$ref: "#/components/schemas/Turn"}
        - type: object
          properties:
            realizer:
              description: syntax, template, or one that the server was started with
              type: [string, "null"]
              examples: [syntax, template]

    ConvLabAction:
      anyOf:
        - {type: array, maxItems: 100, items: {type: array, minItems: 3, maxItems: 4}}
        - &convlab-acts
          type: array
          maxItems: 100
          items:
            type: object
            required: [intent]
            properties: {intent: {type: string}, domain: *name, slot: *name, value: {}}
        - type: object
          additionalProperties: false
          properties: {categorical: *convlab-acts, non-categorical: *convlab-acts, binary: *convlab-acts}
      examples:
        - [[inform, hotel, choice, "3"], [request, hotel, area, "?"]]

    Result:
      type: object
      required: [id, text, realizer, fallback, styles, spans]
      properties:
        id: {}
        text: {type: string}
        realizer: {type: string, description: The realizer that gave the text}
        fallback: {type: [string, "null"], description: Why some or all of the text came another way than asked}
        styles: {type: object, additionalProperties: {type: boolean}, description: Whether each style was met}
        spans:
          description: Where each value stands in the text, counted in code points
          type: array
          items:
            type: object
            required: [slot, start, end]
            properties: {slot: {type: string}, start: {type: integer}, end: {type: integer}}
        unsaid: {type: array, items: {type: string}, description: The paths that were asked for and not spoken}
        speech: {type: string, description: "The text as an SSML document or as plain words, if either was asked for"}

    Plan:
      type: object
      required: [text, score, tree, operations]
      properties:
        text: {type: string}
        score: {type: number}
        tree: {type: object, description: "The sp-tree. A node has its text, and an act or an operation and children."}
        operations: *names
        phrases: *objects
        priors: *objects
        rules: *objects

    Error:
      type: object
      required: [error]
      properties:
        id: {description: "The turn's id, if it could be read"}
        error: {type: string}
