openapi: 3.1.0
info: { title: hexarena, version: "1", description: "Accounts, saved bots, ladders and tournaments." }
security: [{ cookie: [] }, { token: [] }]
paths:
  /api/health:
    get:
      summary: Says that an arena is here, and for which games
      security: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [arena, games]
                additionalProperties: false
                properties:
                  arena: { const: true }
                  games:
                    type: array
                    items:
                      type: object
                      required: [id, name, seats, language, extension]
                      additionalProperties: false
                      properties:
                        id: { type: string }
                        name: { type: string }
                        seats: { type: array, items: { type: string } }
                        language: { type: string }
                        extension: { type: string }
        default: { $ref: "#/components/responses/Error" }
  /api/openapi.yaml:
    get:
      summary: This file
      security: []
      responses:
        "200": { description: OK, content: { application/yaml: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Error" }
  /api/accounts:
    post:
      summary: Signs up and signs in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, password]
              properties: { name: { type: string }, password: { $ref: "#/components/schemas/Password" } }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/session:
    get:
      summary: Says who is signed in
      security: [{}, { cookie: [] }, { token: [] }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Error" }
    post:
      summary: Signs in, with a cookie
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, password]
              properties: { name: { type: string }, password: { type: string } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Revokes the caller's session or token
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/recovery:
    post:
      summary: Trades the recovery code for a new password and code, and revokes every session and token
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, code, newPassword]
              properties:
                name: { type: string }
                code: { type: string }
                newPassword: { $ref: "#/components/schemas/Password" }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/tokens:
    get:
      summary: Lists the caller's sessions and API tokens
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Token" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
    post:
      summary: Makes an API token, which is shown this once
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, password]
              properties: { name: { type: string }, password: { type: string }, label: { type: string } }
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                type: object
                required: [id, token, account]
                additionalProperties: false
                properties:
                  id: { type: string }
                  token: { type: string }
                  account: { $ref: "#/components/schemas/Account" }
        default: { $ref: "#/components/responses/Error" }
  /api/tokens/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    delete:
      summary: Revokes a session or token
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/account:
    get:
      summary: Gives the account and the bytes that it uses
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [id, name, createdAt, used, quota]
                additionalProperties: false
                properties:
                  id: { type: string }
                  name: { type: string }
                  createdAt: { $ref: "#/components/schemas/Time" }
                  used: { type: integer }
                  quota: { type: integer }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Deletes the account
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [password], properties: { password: { type: string } } }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/account/password:
    put:
      summary: Changes the password, and revokes every other session and token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password, newPassword]
              properties:
                password: { type: string }
                newPassword: { $ref: "#/components/schemas/Password" }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/account/recovery-code:
    post:
      summary: Replaces the recovery code
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [password], properties: { password: { type: string } } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/account/export:
    get:
      summary: Pages through all that the account holds
      parameters: [{ $ref: "#/components/parameters/after" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/ExportItem" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/bots:
    get:
      summary: Lists the caller's bots
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Bot" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/bots/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives a bot with its source; 410 for one that the caller has deleted
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Bot" } } }
        default: { $ref: "#/components/responses/Error" }
    put:
      summary: Saves a bot; stored source whose hash is not in `replaces` is kept as another bot
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, source]
              properties:
                game: { type: string }
                name: { $ref: "#/components/schemas/Name" }
                source: { $ref: "#/components/schemas/Source" }
                replaces: { type: array, items: { type: string }, maxItems: 20 }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [bot, kept]
                additionalProperties: false
                properties:
                  bot: { $ref: "#/components/schemas/Bot" }
                  kept: { oneOf: [{ $ref: "#/components/schemas/Bot" }, { type: "null" }] }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Deletes a bot with its versions and its published copy
      parameters:
        - name: hash
          in: query
          required: true
          description: The hash of its present source.
          schema: { type: string }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/bots/{id}/versions:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Lists a bot's versions
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Version" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/bots/{id}/versions/{version}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/version" }]
    get:
      summary: Gives a version with its source
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Version" } } }
        default: { $ref: "#/components/responses/Error" }
    put:
      summary: Adds a version, unless it is there
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [createdAt, source]
              properties:
                label: { type: string }
                createdAt: { $ref: "#/components/schemas/Time" }
                source: { $ref: "#/components/schemas/Source" }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/bots/{id}/publication:
    parameters: [{ $ref: "#/components/parameters/id" }]
    put:
      summary: Publishes a copy of the bot as it stands
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Publication" } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Takes the published copy down
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/published:
    get:
      summary: Lists published bots, newest first
      security: []
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Publication" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/published/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives a published bot with its source
      security: []
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Publication" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/series:
    get:
      summary: Lists the caller's saved series
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Series" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/series/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives a saved series; 410 for one that the caller has deleted
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Series" } } }
        default: { $ref: "#/components/responses/Error" }
    put:
      summary: Saves a series, of at most 1,900,000 bytes, unless the stored one has more games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties: { games: { type: integer }, data: { type: object } }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
    delete:
      summary: Deletes a saved series
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/ladder:
    get:
      summary: Gives a ladder's standings
      security: []
      parameters:
        - name: game
          in: query
          description: Hexidor by default.
          schema: { type: string }
        - { $ref: "#/components/parameters/after" }
        - { $ref: "#/components/parameters/limit" }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Standing" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/entries:
    get:
      summary: Lists the caller's entries, newest first
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Entry" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
    post:
      summary: Submits a bot to a ladder or tournament; its status is `trial` until the referee has tried it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, source]
              properties:
                game: { type: string }
                name: { $ref: "#/components/schemas/Name" }
                source: { $ref: "#/components/schemas/Source" }
                tournament: { type: string }
                invitation: { type: string }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Entry" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/entries/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives an entry that has been on a ladder, or any of the caller's
      security: [{}, { cookie: [] }, { token: [] }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Entry" } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Withdraws an entry
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/entries/{id}/source:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives an entry's source to its owner, or to an organiser whose invitation said so
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [source, failedTrial]
                additionalProperties: false
                properties:
                  source: { type: string }
                  failedTrial:
                    type: [object, "null"]
                    required: [seat, record]
                    additionalProperties: false
                    properties: { seat: { type: integer }, record: { $ref: "#/components/schemas/Record" } }
        default: { $ref: "#/components/responses/Error" }
  /api/entries/{id}/games:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Lists a ladder entry's games, newest first
      security: []
      parameters:
        - name: rival
          in: query
          description: Only games against this entry.
          schema: { type: integer }
        - name: only
          in: query
          description: Only games that another won.
          schema: { enum: [lost] }
        - { $ref: "#/components/parameters/after" }
        - { $ref: "#/components/parameters/limit" }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Result" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/entries/{id}/ratings:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Lists a ladder entry's ratings, newest first
      security: []
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/RatingPoint" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/entries/{id}/rivals:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Lists a ladder entry's score against each rival
      security: []
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Rival" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/games/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives a game with its replay
      security: [{}, { cookie: [] }, { token: [] }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/tournaments:
    get:
      summary: Lists the tournaments that the caller runs or has entered
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Tournament" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
    post:
      summary: Starts a tournament
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, deadline, gamesPerPair]
              properties:
                game: { type: string }
                name: { $ref: "#/components/schemas/Name" }
                deadline: { $ref: "#/components/schemas/Time" }
                gamesPerPair: { type: integer }
                hideStandings: { type: boolean }
                shareSource: { type: boolean }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Tournament" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/tournaments/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Gives a tournament to those who take part or are invited
      security: [{}, { cookie: [] }, { token: [] }]
      parameters:
        - name: invitation
          in: query
          description: From the invitation link.
          schema: { type: string }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Tournament" } } }
        default: { $ref: "#/components/responses/Error" }
    patch:
      summary: Changes a tournament; a deadline in the past starts its final
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "#/components/schemas/Name" }
                deadline: { $ref: "#/components/schemas/Time" }
                gamesPerPair: { type: integer }
                hideStandings: { type: boolean }
                newInvitation: { type: boolean }
                closeNow: { type: boolean }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Tournament" } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Deletes a tournament with its entries and games
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/tournaments/{id}/entries:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Lists all entries to the organiser, and their own to an entrant
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Entry" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
  /api/tournaments/{id}/entries/{entry}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/entry" }]
    delete:
      summary: Removes an entrant
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/Error" } }
  /api/tournaments/{id}/rounds:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Lists the rounds, newest first
      parameters: [{ $ref: "#/components/parameters/after" }, { $ref: "#/components/parameters/limit" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Round" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
    post:
      summary: Starts a practice round
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Round" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/tournaments/{id}/rounds/{round}/standings:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/round" }]
    get:
      summary: Gives a round's cross table
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/CrossTable" } } }
        default: { $ref: "#/components/responses/Error" }
  /api/tournaments/{id}/rounds/{round}/standings.csv:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/round" }]
    get:
      summary: Gives a round's cross table as CSV
      responses:
        "200": { description: OK, content: { text/csv: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Error" }
  /api/tournaments/{id}/rounds/{round}/games:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/round" }]
    get:
      summary: Lists a round's games, newest first
      parameters:
        - name: entry
          in: query
          description: Only this entry's games.
          schema: { type: integer }
        - { $ref: "#/components/parameters/after" }
        - { $ref: "#/components/parameters/limit" }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                additionalProperties: false
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Result" } }
                  next: { $ref: "#/components/schemas/Next" }
        default: { $ref: "#/components/responses/Error" }
components:
  securitySchemes:
    cookie: { type: apiKey, in: cookie, name: hexarena_session }
    token: { type: http, scheme: bearer }
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    version: { name: version, in: path, required: true, schema: { type: string } }
    entry: { name: entry, in: path, required: true, schema: { type: string } }
    round: { name: round, in: path, required: true, schema: { type: string } }
    after:
      name: after
      in: query
      description: The `next` of the page before.
      schema: { type: string }
    limit:
      name: limit
      in: query
      description: Items a page.
      schema: { type: integer, minimum: 1, maximum: 200, default: 50 }
  responses:
    Error:
      description: A refusal or a failure, with its cause.
      content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } }
  schemas:
    Error:
      type: object
      required: [error, cause]
      additionalProperties: false
      properties:
        error:
          enum:
            - invalid
            - signed-out
            - credentials
            - forbidden
            - cross-site
            - quota
            - not-found
            - deleted
            - method
            - conflict
            - too-large
            - media-type
            - rate-limit
            - server
        cause: { type: string, description: A sentence for the user. }
    Time: { type: integer, description: Milliseconds since 1970. }
    Next:
      type: [string, "null"]
      description: Pass it as `after` for the next page. Null at the end.
    Name: { type: string, minLength: 1, maxLength: 80 }
    Source: { type: string, description: At most 1 MiB of UTF-8. }
    Password: { type: string, minLength: 8, description: At most 72 bytes. }
    Account:
      type: object
      required: [id, name]
      additionalProperties: false
      properties: { id: { type: string }, name: { type: string } }
    Session:
      type: object
      required: [account]
      additionalProperties: false
      properties:
        account: { oneOf: [{ $ref: "#/components/schemas/Account" }, { type: "null" }] }
        recoveryCode: { type: string, description: Shown this once. }
    Token:
      type: object
      required: [id, kind, label, createdAt, expiresAt, current]
      additionalProperties: false
      properties:
        id: { type: string }
        kind: { enum: [session, api] }
        label: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
        expiresAt: { $ref: "#/components/schemas/Time" }
        current: { type: boolean }
    ExportItem:
      type: object
      required: [kind]
      properties:
        kind:
          enum: [account, token, bot, version, series, publication, entry, tournament, game]
    Bot:
      type: object
      required: [id, game, name, hash, updatedAt, history, publication, publishedHash]
      additionalProperties: false
      properties:
        id: { type: string }
        game: { type: string }
        name: { type: string }
        hash: { type: string, description: SHA-256 of the source in hex. }
        updatedAt: { $ref: "#/components/schemas/Time" }
        history: { type: string, description: Changes when the versions do. }
        publication: { type: [integer, "null"] }
        publishedHash: { type: [string, "null"] }
        source: { type: string, description: Only when one bot is read. }
    Version:
      type: object
      required: [id, label, createdAt]
      additionalProperties: false
      properties:
        id: { type: string }
        label: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
        source: { type: string }
    Series:
      type: object
      required: [id, games]
      additionalProperties: false
      properties: { id: { type: string }, games: { type: integer }, data: { type: object } }
    Publication:
      type: object
      required: [id, game, name, owner, publishedAt]
      additionalProperties: false
      properties:
        id: { type: integer }
        game: { type: string }
        name: { type: string }
        owner: { type: string }
        publishedAt: { $ref: "#/components/schemas/Time" }
        source: { type: string }
    Player:
      type: object
      required: [id, name, owner, house]
      additionalProperties: false
      properties:
        id: { type: integer }
        name: { type: string }
        owner: { type: [string, "null"], description: Null for a house bot or a deleted account. }
        house: { type: [string, "null"] }
    Standing:
      type: object
      required: [id, name, owner, house, rank, score, rating, deviation, games, wins]
      additionalProperties: false
      properties:
        id: { type: integer }
        name: { type: string }
        owner: { type: [string, "null"], description: Null for a house bot or a deleted account. }
        house: { type: [string, "null"] }
        rank: { type: [integer, "null"] }
        score:
          type: number
          description: The rating less two deviations, or 0 before the first game; it orders the ladder.
        rating: { type: number }
        deviation: { type: number }
        games: { type: integer }
        wins: { type: integer }
    Entry:
      type: object
      required:
        - id
        - name
        - owner
        - house
        - rank
        - score
        - rating
        - deviation
        - games
        - wins
        - game
        - tournament
        - status
        - createdAt
        - placing
        - mine
      additionalProperties: false
      properties:
        id: { type: integer }
        name: { type: string }
        owner: { type: [string, "null"], description: Null for a house bot or a deleted account. }
        house: { type: [string, "null"] }
        rank: { type: [integer, "null"] }
        score:
          type: number
          description: The rating less two deviations, or 0 before the first game; it orders the ladder.
        rating: { type: number }
        deviation: { type: number }
        games: { type: integer }
        wins: { type: integer }
        game: { type: string }
        tournament: { type: [string, "null"] }
        status: { enum: [trial, rejected, active, benched, retired, removed] }
        createdAt: { $ref: "#/components/schemas/Time" }
        placing: { type: boolean }
        mine: { type: boolean }
        notice: { type: string, description: Why it is not active; for its owner alone. }
    RatingPoint:
      type: object
      required: [id, rating, deviation]
      additionalProperties: false
      properties:
        id: { type: integer, description: The game that led to it. }
        rating: { type: number }
        deviation: { type: number }
    Rival:
      type: object
      required: [id, name, owner, house, games, wins, losses]
      additionalProperties: false
      properties:
        id: { type: integer }
        name: { type: string }
        owner: { type: [string, "null"], description: Null for a house bot or a deleted account. }
        house: { type: [string, "null"] }
        games: { type: integer }
        wins: { type: integer }
        losses: { type: integer, description: Games that this rival won. }
    Record:
      type: object
      required: [version, game, seed, opening, actions, winner, faults, outputs]
      properties:
        version: { type: integer }
        game: { type: string }
        seed: { type: integer }
        opening: { type: string }
        actions: { type: array, items: { type: string } }
        winner: { type: [integer, "null"] }
        faults: { type: array, items: { type: object } }
        outputs: { type: array, items: { type: string } }
      description: As `hexarena play --json` writes it; output and the details of faults are there for the caller's own seats alone.
    Result:
      type: object
      required: [id, game, players, winner, reason, playedAt]
      additionalProperties: false
      properties:
        id: { type: integer }
        game: { type: string }
        players: { type: array, items: { $ref: "#/components/schemas/Player" } }
        winner: { type: [integer, "null"], description: A seat. }
        reason: { type: string }
        playedAt: { $ref: "#/components/schemas/Time" }
    Game:
      type: object
      required: [id, game, players, winner, reason, playedAt, tournament, record, readable]
      additionalProperties: false
      properties:
        id: { type: integer }
        game: { type: string }
        players: { type: array, items: { $ref: "#/components/schemas/Player" } }
        winner: { type: [integer, "null"], description: A seat. }
        reason: { type: string }
        playedAt: { $ref: "#/components/schemas/Time" }
        tournament: { type: [string, "null"] }
        record:
          oneOf: [{ $ref: "#/components/schemas/Record" }, { type: "null" }]
          description: Null once the replay has expired.
        readable:
          type: array
          items: { type: integer }
          description: The seats whose source the caller may read.
    Tournament:
      type: object
      required:
        - id
        - game
        - name
        - organiser
        - deadline
        - gamesPerPair
        - hideStandings
        - shareSource
        - state
        - entrants
        - finalRound
        - role
      additionalProperties: false
      properties:
        id: { type: string }
        game: { type: string }
        name: { type: string }
        organiser: { type: string }
        deadline: { $ref: "#/components/schemas/Time" }
        gamesPerPair: { type: integer }
        hideStandings: { type: boolean }
        shareSource: { type: boolean }
        state: { enum: [open, playing, finished] }
        entrants: { type: integer }
        finalRound: { type: [integer, "null"] }
        role: { enum: [organiser, entrant, invited] }
        invitation: { type: string, description: For the organiser alone. }
    Round:
      type: object
      required: [id, final, startedAt, games, pending, failed]
      additionalProperties: false
      properties:
        id: { type: integer }
        final: { type: boolean }
        startedAt: { $ref: "#/components/schemas/Time" }
        games: { type: integer }
        pending: { type: integer }
        failed: { type: integer }
    CrossTable:
      type: object
      required: [players, standings]
      additionalProperties: false
      properties:
        players: { type: array, items: { $ref: "#/components/schemas/Player" } }
        standings: { type: array, items: { $ref: "#/components/schemas/CrossTableRow" } }
    CrossTableRow:
      type: object
      required: [rank, entrant, name, wins, draws, losses, games, points, rating, against]
      additionalProperties: false
      properties:
        rank: { type: integer }
        entrant: { type: integer, description: An index into `players`. }
        name: { type: string }
        wins: { type: integer }
        draws: { type: integer }
        losses: { type: integer }
        games: { type: integer }
        points: { type: number }
        rating: { type: [object, "null"] }
        against:
          type: array
          items:
            type: object
            required: [wins, draws, losses]
            additionalProperties: false
            properties: { wins: { type: integer }, draws: { type: integer }, losses: { type: integer } }
