info:
  description: 'A referee for Bo Bing (博饼) and Zha Jin Hua (诈金花). Create a game, roll, and read the results.


    The contract grows: ignore fields, event types and named values that you do not know.

    A body is read as JSON whatever its Content-Type, and more leniently than its schema says:

    "4" is 4, a null is left out, and named values take any letter case.'
  title: Jinhua
  version: 2.0.0
paths:
  /games:
    post:
      operationId: create_game
      tags:
      - games
      summary: Create a game
      description: 'Keep `tokens.host`: only this reply gives it away. A repeat by `Idempotency-Key` returns
        the game as it is now, tokens included, so the key must be random and at least 16 characters long.'
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/NewBoBingGame'
              - $ref: '#/components/schemas/NewZhaJinHuaGame'
            examples:
              standard:
                value:
                  players: 4
              party:
                value:
                  title: Table 3
                  players:
                  - Ann
                  - name: 小明
                    ref: u-1042
                  prizes:
                    zhuangyuan:
                      count: 1
                      name: Rice cooker
                    duitang: 2
                    sanhong: 4
                    sijin: 8
                    erju: 16
                    yixiu: 32
                  rules:
                    preset: xiamen
                    sweep: none
                  protected: true
              cards:
                value:
                  game: zhajinhua
                  players: 3
                  deals: 5
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedGame'
              example:
                id: 5f0c1e7a9b3d4c2e8a6f1d0b7c9e3a54
                game: bobing
                title: null
                source: seeded
                protected: true
                status: playing
                end_reason: null
                final: false
                seq: 0
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  away: false
                - seat: 2
                  name: 小明
                  ref: null
                  away: false
                rules:
                  preset: classic
                  champions:
                  - liubeihong
                  - chajinhua
                  - wuzi
                  - sihong
                  kickers: none
                  standing: every
                  combos: []
                  two_triples: false
                  take_back: []
                  sweep: all
                  ending: at_once
                  max_rounds: null
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                  duitang:
                    name: null
                    total: 2
                    left: 2
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                  sijin:
                    name: null
                    total: 8
                    left: 8
                  erju:
                    name: null
                    total: 16
                    left: 16
                  yixiu:
                    name: null
                    total: 32
                    left: 32
                turn:
                  seat: 1
                  name: Ann
                  ref: null
                  round: 1
                  prompt: Ann, please roll
                fairness:
                  commitment: 30ba84cf3ab394bbeb92434dad20f90620031618332deec40ac4e3d001a7baa8
                  server_seed: null
                created_at: '2026-09-25T12:00:00Z'
                expires_at: '2026-12-24T12:00:00Z'
                tokens:
                  host: h_example
                  seats:
                  - seat: 1
                    token: s1_z0mwHLh3mfOHdlIInijw8yin
                  - seat: 2
                    token: s2_5-VtGktUwTqltCHf8dWpIaG6
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}:
    get:
      operationId: get_game
      tags:
      - games
      summary: Read a game
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 5f0c1e7a9b3d4c2e8a6f1d0b7c9e3a54
                game: bobing
                title: null
                source: seeded
                protected: true
                status: playing
                end_reason: null
                final: false
                seq: 1
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  away: false
                - seat: 2
                  name: 小明
                  ref: null
                  away: false
                rules:
                  preset: classic
                  champions:
                  - liubeihong
                  - chajinhua
                  - wuzi
                  - sihong
                  kickers: none
                  standing: every
                  combos: []
                  two_triples: false
                  take_back: []
                  sweep: all
                  ending: at_once
                  max_rounds: null
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                  duitang:
                    name: null
                    total: 2
                    left: 2
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                  sijin:
                    name: null
                    total: 8
                    left: 8
                  erju:
                    name: null
                    total: 16
                    left: 16
                  yixiu:
                    name: null
                    total: 32
                    left: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                fairness:
                  commitment: 30ba84cf3ab394bbeb92434dad20f90620031618332deec40ac4e3d001a7baa8
                  server_seed: null
                created_at: '2026-09-25T12:00:00Z'
                expires_at: '2026-12-24T12:00:00Z'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: delete_game
      tags:
      - games
      summary: Delete a game, with its log
      parameters:
      - $ref: '#/components/parameters/id'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/results:
    get:
      operationId: get_results
      tags:
      - games
      summary: Read every player's record, during the game or after
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
              example:
                id: 5f0c1e7a9b3d4c2e8a6f1d0b7c9e3a54
                game: bobing
                title: null
                status: playing
                end_reason: null
                final: false
                seq: 1
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  rolls: 1
                  prizes:
                    zhuangyuan: 0
                    duitang: 0
                    sanhong: 0
                    sijin: 0
                    erju: 0
                    yixiu: 1
                  total: 1
                  summary: 'Ann: 一秀 ×1'
                - seat: 2
                  name: 小明
                  ref: null
                  rolls: 0
                  prizes:
                    zhuangyuan: 0
                    duitang: 0
                    sanhong: 0
                    sijin: 0
                    erju: 0
                    yixiu: 0
                  total: 0
                  summary: '小明: no prizes'
                champions: []
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                  duitang:
                    name: null
                    total: 2
                    left: 2
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                  sijin:
                    name: null
                    total: 8
                    left: 8
                  erju:
                    name: null
                    total: 16
                    left: 16
                  yixiu:
                    name: null
                    total: 32
                    left: 31
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/results.csv:
    get:
      operationId: get_results_csv
      tags:
      - games
      summary: Download the prize sheet
      description: A row for each player. Text that looks like a formula, or like digits that a spreadsheet
        would change, starts with an apostrophe.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/tokens:
    get:
      operationId: get_tokens
      tags:
      - games
      summary: Read the tokens again, a latecomer's too
      parameters:
      - $ref: '#/components/parameters/id'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/roll:
    post:
      operationId: roll
      tags:
      - moves
      summary: Play the next move of either game
      description: Give `seat` or `if_seq` to guard against a race. Without them, each request plays one
        turn.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            examples:
              next:
                value: {}
              salted:
                value:
                  salt: luck
              real:
                value:
                  dice: '144356'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/deal:
    post:
      operationId: deal
      tags:
      - moves
      summary: 'Deal: the card game''s name for a roll'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            examples:
              next:
                value: {}
              real:
                value:
                  hands:
                  - As Ks Qs
                  - 红桃10 方块10 梅花3
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/autoplay:
    post:
      operationId: autoplay
      tags:
      - moves
      summary: Play to the end, or `max_moves`, in one atomic commit
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AutoplayRequest'
            examples:
              to_the_end:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
              example:
                id: 5f0c1e7a9b3d4c2e8a6f1d0b7c9e3a54
                game: bobing
                title: null
                status: playing
                end_reason: null
                final: false
                seq: 1
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  rolls: 1
                  prizes:
                    zhuangyuan: 0
                    duitang: 0
                    sanhong: 0
                    sijin: 0
                    erju: 0
                    yixiu: 1
                  total: 1
                  summary: 'Ann: 一秀 ×1'
                - seat: 2
                  name: 小明
                  ref: null
                  rolls: 0
                  prizes:
                    zhuangyuan: 0
                    duitang: 0
                    sanhong: 0
                    sijin: 0
                    erju: 0
                    yixiu: 0
                  total: 0
                  summary: '小明: no prizes'
                champions: []
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                  duitang:
                    name: null
                    total: 2
                    left: 2
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                  sijin:
                    name: null
                    total: 8
                    left: 8
                  erju:
                    name: null
                    total: 16
                    left: 16
                  yixiu:
                    name: null
                    total: 32
                    left: 31
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/skip:
    post:
      operationId: skip
      tags:
      - moves
      summary: Skip a turn in Bo Bing
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkipRequest'
            examples:
              accident:
                value:
                  reason: A die left the bowl
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/undo:
    post:
      operationId: undo
      tags:
      - moves
      summary: Take back the latest roll, deal or skip still standing
      description: 'Only `table` games have it. It is a new event, with the reverse transfers: the log
        keeps all.'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
            examples:
              typo:
                value:
                  reason: Mistyped
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/end:
    post:
      operationId: end
      tags:
      - moves
      summary: End the game for good, or confirm a finished `table` game
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
            examples:
              now:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/players:
    post:
      operationId: add_player
      tags:
      - moves
      summary: Seat a latecomer
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              latecomer:
                value:
                  name: Zoe
                  after: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/players/{seat}:
    patch:
      operationId: change_player
      tags:
      - moves
      summary: Rename a player, or mark a seat away or back
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/seat'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/key'
      security:
      - {}
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
            examples:
              away:
                value:
                  away: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
              example:
                seq: 1
                type: roll
                at: '2026-09-25T12:00:00Z'
                seat: 1
                name: Ann
                ref: null
                dice:
                - 2
                - 1
                - 2
                - 4
                - 2
                - 6
                pattern: yixiu
                pattern_name: 一秀
                salt: null
                outcome: won
                message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                transfers:
                - tier: yixiu
                  count: 1
                  from: null
                  to: 1
                left:
                  zhuangyuan: 1
                  duitang: 2
                  sanhong: 4
                  sijin: 8
                  erju: 16
                  yixiu: 31
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                status: playing
                end_reason: null
                final: false
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/players/{seat}/token:
    post:
      operationId: replace_token
      tags:
      - moves
      summary: Replace a seat's token; the old one stops working
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/seat'
      - $ref: '#/components/parameters/key'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              lost:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatToken'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/events:
    get:
      operationId: list_events
      tags:
      - events
      summary: Read the log, oldest first
      description: Pass `next_after` as the next call's `after`. A final game has nothing to wait for.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Hold an empty answer for up to this many seconds.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 30
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                events:
                - seq: 1
                  type: roll
                  at: '2026-09-25T12:00:00Z'
                  seat: 1
                  name: Ann
                  ref: null
                  dice:
                  - 2
                  - 1
                  - 2
                  - 4
                  - 2
                  - 6
                  pattern: yixiu
                  pattern_name: 一秀
                  salt: null
                  outcome: won
                  message: '2,1,2,4,2,6 一秀 (one 4): congratulations'
                  transfers:
                  - tier: yixiu
                    count: 1
                    from: null
                    to: 1
                  left:
                    zhuangyuan: 1
                    duitang: 2
                    sanhong: 4
                    sijin: 8
                    erju: 16
                    yixiu: 31
                  turn:
                    seat: 2
                    name: 小明
                    ref: null
                    round: 1
                    prompt: 小明, please roll
                  status: playing
                  end_reason: null
                  final: false
                next_after: 1
                has_more: false
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/stream:
    get:
      operationId: stream_events
      tags:
      - events
      summary: Follow the log as Server-Sent Events
      description: 'Each event is an unnamed message with `id: <seq>`. Resume with `Last-Event-ID` or
        `after`. The stream closes after a final event, or if the game is deleted. If the log loses events
        that were sent, as by a restore, it closes with a bare `id: 0`: read it again from the start.'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/resume'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema: {}
        '204':
          description: The game is final, and all has been sent.
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /judge/bobing:
    post:
      operationId: judge_bobing
      tags:
      - reference
      summary: Judge rolls
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollsToJudge'
            examples:
              two_rolls:
                value:
                  rolls:
                  - '444411'
                  - - 1
                    - 4
                    - 4
                    - 3
                    - 5
                    - 6
                  rules: xiamen
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdicts'
              example:
                rolls:
                - dice:
                  - 4
                  - 4
                  - 4
                  - 4
                  - 1
                  - 1
                  pattern: chajinhua
                  pattern_name: 状元插金花
                  tiers:
                  - zhuangyuan
                  - duitang
                  strength: 600
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
  /judge/zhajinhua:
    post:
      operationId: judge_zhajinhua
      tags:
      - reference
      summary: Judge hands against each other
      parameters:
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandsToJudge'
            examples:
              upset:
                value:
                  hands:
                  - As Ah Ad
                  - 黑桃 2, 红桃 3, 方块 5
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showdown'
              example:
                hands:
                - seat: 1
                  name: Player 1
                  ref: null
                  cards:
                  - As
                  - Ah
                  - Ad
                  label: 黑桃 A, 红桃 A, 方块 A
                  category: trips
                  category_name: 豹子
                  strength: 6141414
                  place: 2
                - seat: 2
                  name: Player 2
                  ref: null
                  cards:
                  - 2s
                  - 3h
                  - 5d
                  label: 黑桃 2, 红桃 3, 方块 5
                  category: high_card
                  category_name: 单牌
                  strength: 1050302
                  place: 1
                winners:
                - 2
                special_235: true
                message: 'Player 2 wins: 2-3-5 beats three of a kind'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
  /rules:
    get:
      operationId: get_rules
      tags:
      - reference
      summary: Read each game's presets, options and exact odds
      parameters:
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulebooks'
        '422':
          $ref: '#/components/responses/Problem422'
  /healthz:
    get:
      operationId: get_health
      tags:
      - site
      summary: Check that the process is alive
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - site
      summary: Check that Redis takes writes
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          $ref: '#/components/responses/Problem503'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - site
      summary: Read Prometheus metrics, summed over this server's workers
      parameters: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
  /about:
    get:
      operationId: get_about
      tags:
      - site
      summary: Read what a client should know of this deployment
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
  /qr:
    post:
      operationId: make_qr_code
      tags:
      - site
      summary: Make a QR code
      description: It is a POST so that a link with a token in it stays out of URLs and logs.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrRequest'
            examples:
              link:
                value:
                  text: https://example.com/table/1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
openapi: 3.1.0
components:
  schemas:
    Fault:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or / and a parameter's name.
        detail:
          type: string
      required:
      - detail
      - pointer
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'Today one of: malformed_json, bad_request, unauthorized, forbidden, not_found,
            method_not_allowed, request_timeout, not_your_turn, stale_seq, game_over, nothing_to_undo,
            move_not_allowed, too_large, invalid_request, idempotency_mismatch, rate_limited, internal_error,
            store_unavailable, busy, unknown_format.'
        detail:
          type: string
          description: The cause and the way out, in English.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - code
      - detail
      - status
      - title
      - type
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
          description: Without one, the seat reads "Player 1" or "1号玩家".
        ref:
          type: string
          maxLength: 64
          description: Your own id for the player, unique in the game.
    NewTopPrize:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          maximum: 100
        name:
          type: string
          minLength: 0
          maxLength: 64
      required:
      - count
    NewPrize:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          maximum: 1000
        name:
          type: string
          minLength: 0
          maxLength: 64
      required:
      - count
    NewPrizes:
      type: object
      properties:
        zhuangyuan:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100
          - $ref: '#/components/schemas/NewTopPrize'
        duitang:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        sanhong:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        sijin:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        erju:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        yixiu:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
      required:
      - duitang
      - erju
      - sanhong
      - sijin
      - yixiu
      - zhuangyuan
    BoBingRules:
      type: object
      properties:
        preset:
          type: string
          enum:
          - classic
          - xiamen
          - manila
        champions:
          type: array
          items:
            type: string
            enum:
            - liubeihong
            - biandijin
            - liubeihei
            - wuhong
            - wuzi
            - chajinhua
            - sihong
          minItems: 0
          maxItems: 7
        kickers:
          type: string
          enum:
          - none
          - odd_dice
          - face_first
        standing:
          type: string
          enum:
          - every
          - best
          - latest
        combos:
          type: array
          items:
            type: string
            enum:
            - sijin
            - wuzi
            - chajinhua
          minItems: 0
          maxItems: 3
        two_triples:
          type: boolean
        take_back:
          type: array
          items:
            type: string
            enum:
            - duitang
            - sanhong
            - sijin
            - erju
            - yixiu
          minItems: 0
          maxItems: 5
        sweep:
          type: string
          enum:
          - all
          - unclaimed
          - none
        ending:
          type: string
          enum:
          - at_once
          - finish_round
          - extra_lap
        max_rounds:
          type: integer
          minimum: 1
          maximum: 100000
    NewBoBingGame:
      type: object
      properties:
        title:
          type: string
          minLength: 0
          maxLength: 200
        source:
          type: string
          enum:
          - server
          - table
          description: '`server` draws; at a `table`, real ones are typed in.'
        seed:
          type: string
          maxLength: 200
          description: Makes a repeatable game, whose `source` reads `seeded`.
        protected:
          type: boolean
          description: The id then only reads, and moves need a token.
        game:
          default: bobing
          type: string
          enum:
          - bobing
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: array
            items:
              anyOf:
              - type: string
                minLength: 1
                maxLength: 64
                description: Without one, the seat reads "Player 1" or "1号玩家".
              - $ref: '#/components/schemas/NewPlayer'
            minItems: 1
            maxItems: 100
          description: A count, or the players in turn order.
        prizes:
          $ref: '#/components/schemas/NewPrizes'
          description: Without it, the standard 1, 2, 4, 8, 16 and 32.
        rules:
          anyOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
          description: A preset's name, or options over a preset. `GET /rules` explains them.
      required:
      - players
    ZhaJinHuaRules:
      type: object
      properties:
        preset:
          type: string
          enum:
          - classic
          - common
          - teen_patti
          - three_card_poker
        order:
          type: array
          items:
            type: string
            enum:
            - trips
            - straight_flush
            - flush
            - straight
            - pair
            - high_card
          minItems: 0
          maxItems: 6
        a23:
          type: string
          enum:
          - highest
          - second
          - lowest
          - none
        special_235:
          type: string
          enum:
          - rainbow
          - unsuited
          - 'off'
        special_beats:
          type: string
          enum:
          - trips
          - aces
        ties:
          type: string
          enum:
          - split
          - suit
          - seat
        deck:
          type: integer
          enum:
          - 52
          - 32
    NewZhaJinHuaGame:
      type: object
      properties:
        title:
          type: string
          minLength: 0
          maxLength: 200
        source:
          type: string
          enum:
          - server
          - table
          description: '`server` draws; at a `table`, real ones are typed in.'
        seed:
          type: string
          maxLength: 200
          description: Makes a repeatable game, whose `source` reads `seeded`.
        protected:
          type: boolean
          description: The id then only reads, and moves need a token.
        game:
          type: string
          enum:
          - zhajinhua
        players:
          anyOf:
          - type: integer
            minimum: 2
            maximum: 17
          - type: array
            items:
              anyOf:
              - type: string
                minLength: 1
                maxLength: 64
                description: Without one, the seat reads "Player 1" or "1号玩家".
              - $ref: '#/components/schemas/NewPlayer'
            minItems: 2
            maxItems: 17
          description: A count, or the players in turn order.
        deals:
          type: integer
          minimum: 1
          maximum: 10000
          description: End after this many. Without it, play until `/end`.
        rules:
          anyOf:
          - type: string
            enum:
            - classic
            - common
            - teen_patti
            - three_card_poker
          - $ref: '#/components/schemas/ZhaJinHuaRules'
          description: A preset's name, or options over a preset. `GET /rules` explains them.
      required:
      - game
      - players
    Player:
      type: object
      properties:
        seat:
          type: integer
          description: The player's permanent number.
        name:
          type: string
        ref:
          type:
          - string
          - 'null'
        away:
          type: boolean
      required:
      - away
      - name
      - ref
      - seat
    Prize:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        total:
          type: integer
        left:
          type: integer
          description: Still in the pool.
      required:
      - left
      - name
      - total
    Turn:
      type: object
      properties:
        seat:
          type: integer
          description: The player's permanent number.
        name:
          type: string
        ref:
          type:
          - string
          - 'null'
        round:
          type: integer
        prompt:
          type: string
      required:
      - name
      - prompt
      - ref
      - round
      - seat
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the seed's 32 bytes, in hex.
        server_seed:
          type:
          - string
          - 'null'
          description: In hex, once the game is over.
      required:
      - commitment
      - server_seed
    SeatToken:
      type: object
      properties:
        seat:
          type: integer
        token:
          type: string
      required:
      - seat
      - token
    Tokens:
      type: object
      properties:
        host:
          type: string
        seats:
          type: array
          description: Empty in an open game.
          items:
            $ref: '#/components/schemas/SeatToken'
      required:
      - host
      - seats
    CreatedGame:
      type: object
      properties:
        status:
          type: string
          description: 'Today one of: playing, finished.'
        end_reason:
          type:
          - string
          - 'null'
          description: 'Today one of: sweep, host, prizes_gone, round_limit, deal_limit, move_limit.'
        final:
          type: boolean
          description: The result can never change. A `table` game is final only after `/end`.
        id:
          type: string
        game:
          type: string
          description: 'Today one of: bobing, zhajinhua.'
        title:
          type:
          - string
          - 'null'
        seq:
          type: integer
          description: The number of events so far.
        source:
          type: string
          description: 'Today one of: server, seeded, table.'
        protected:
          type: boolean
        rules:
          type: object
          description: The preset's name, and every option resolved.
          additionalProperties: {}
        players:
          type: array
          description: In turn order.
          items:
            $ref: '#/components/schemas/Player'
        prizes:
          type: object
          description: Bo Bing only.
          additionalProperties:
            $ref: '#/components/schemas/Prize'
        turn:
          description: Bo Bing only. Null when nobody is to roll.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        deals:
          type:
          - integer
          - 'null'
          description: Zha Jin Hua only. The game ends after this many.
        dealt:
          type: integer
          description: Zha Jin Hua only. The deals that stand.
        fairness:
          description: Null for a `table` game.
          anyOf:
          - $ref: '#/components/schemas/Fairness'
          - type: 'null'
        created_at:
          type: string
          description: RFC 3339, in UTC.
        expires_at:
          type:
          - string
          - 'null'
          description: Each move puts it off. Null is never.
        tokens:
          $ref: '#/components/schemas/Tokens'
      required:
      - created_at
      - end_reason
      - expires_at
      - fairness
      - final
      - game
      - id
      - players
      - protected
      - rules
      - seq
      - source
      - status
      - title
      - tokens
    Game:
      type: object
      properties:
        status:
          type: string
          description: 'Today one of: playing, finished.'
        end_reason:
          type:
          - string
          - 'null'
          description: 'Today one of: sweep, host, prizes_gone, round_limit, deal_limit, move_limit.'
        final:
          type: boolean
          description: The result can never change. A `table` game is final only after `/end`.
        id:
          type: string
        game:
          type: string
          description: 'Today one of: bobing, zhajinhua.'
        title:
          type:
          - string
          - 'null'
        seq:
          type: integer
          description: The number of events so far.
        source:
          type: string
          description: 'Today one of: server, seeded, table.'
        protected:
          type: boolean
        rules:
          type: object
          description: The preset's name, and every option resolved.
          additionalProperties: {}
        players:
          type: array
          description: In turn order.
          items:
            $ref: '#/components/schemas/Player'
        prizes:
          type: object
          description: Bo Bing only.
          additionalProperties:
            $ref: '#/components/schemas/Prize'
        turn:
          description: Bo Bing only. Null when nobody is to roll.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        deals:
          type:
          - integer
          - 'null'
          description: Zha Jin Hua only. The game ends after this many.
        dealt:
          type: integer
          description: Zha Jin Hua only. The deals that stand.
        fairness:
          description: Null for a `table` game.
          anyOf:
          - $ref: '#/components/schemas/Fairness'
          - type: 'null'
        created_at:
          type: string
          description: RFC 3339, in UTC.
        expires_at:
          type:
          - string
          - 'null'
          description: Each move puts it off. Null is never.
      required:
      - created_at
      - end_reason
      - expires_at
      - fairness
      - final
      - game
      - id
      - players
      - protected
      - rules
      - seq
      - source
      - status
      - title
    PlayerRecord:
      type: object
      properties:
        seat:
          type: integer
          description: The player's permanent number.
        name:
          type: string
        ref:
          type:
          - string
          - 'null'
        rolls:
          type: integer
          description: Bo Bing only.
        prizes:
          type: object
          description: Bo Bing only.
          additionalProperties:
            type: integer
        total:
          type: integer
          description: Bo Bing only.
        summary:
          type: string
          description: Bo Bing only.
        wins:
          type: integer
          description: Zha Jin Hua only.
      required:
      - name
      - ref
      - seat
    Champion:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
        pattern:
          type:
          - string
          - 'null'
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
        pattern_name:
          type: string
          description: In Chinese.
        seat:
          type: integer
          description: The player's permanent number.
        name:
          type: string
        ref:
          type:
          - string
          - 'null'
        seq:
          type: integer
      required:
      - dice
      - name
      - pattern
      - pattern_name
      - ref
      - seat
      - seq
    Hand:
      type: object
      properties:
        seat:
          type: integer
          description: The player's permanent number.
        name:
          type: string
        ref:
          type:
          - string
          - 'null'
        cards:
          type: array
          description: Written `Th`.
          items:
            type: string
        label:
          type: string
          description: For people, in Chinese.
        category:
          type: string
          description: 'Today one of: trips, straight_flush, flush, straight, pair, high_card.'
        category_name:
          type: string
          description: In Chinese.
        strength:
          type: integer
          description: Higher is better. It compares only under the same rules.
        place:
          type: integer
          description: 'Equal hands can share one: 1, 1, 3.'
      required:
      - cards
      - category
      - category_name
      - label
      - name
      - place
      - ref
      - seat
      - strength
    LastDeal:
      type: object
      properties:
        hands:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/Hand'
        winners:
          type: array
          items:
            type: integer
        special_235:
          type: boolean
          description: A 2-3-5 beat three of a kind.
        message:
          type: string
        seq:
          type: integer
      required:
      - hands
      - message
      - seq
      - special_235
      - winners
    Results:
      type: object
      properties:
        status:
          type: string
          description: 'Today one of: playing, finished.'
        end_reason:
          type:
          - string
          - 'null'
          description: 'Today one of: sweep, host, prizes_gone, round_limit, deal_limit, move_limit.'
        final:
          type: boolean
          description: The result can never change. A `table` game is final only after `/end`.
        id:
          type: string
        game:
          type: string
          description: 'Today one of: bobing, zhajinhua.'
        title:
          type:
          - string
          - 'null'
        seq:
          type: integer
          description: The number of events so far.
        players:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/PlayerRecord'
        champions:
          type: array
          description: Bo Bing only. One for each 状元 held, best first.
          items:
            $ref: '#/components/schemas/Champion'
        prizes:
          type: object
          description: Bo Bing only.
          additionalProperties:
            $ref: '#/components/schemas/Prize'
        leaders:
          type: array
          description: Zha Jin Hua only. The seats with the most wins.
          items:
            type: integer
        last_deal:
          description: Zha Jin Hua only.
          anyOf:
          - $ref: '#/components/schemas/LastDeal'
          - type: 'null'
      required:
      - end_reason
      - final
      - game
      - id
      - players
      - seq
      - status
      - title
    PlayRequest:
      type: object
      properties:
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        seat:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless it is this seat's turn (Bo Bing).
        salt:
          type: string
          maxLength: 200
          description: Mixed into the draw, so that nobody knew the result beforehand.
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 6
            maxItems: 6
          - type: string
          description: The real dice, in a `table` game of Bo Bing.
        hands:
          type: array
          items:
            anyOf:
            - type: string
            - type: array
              items:
                type: string
              minItems: 3
              maxItems: 3
          minItems: 1
          maxItems: 17
          description: 'The real hands, in a `table` card game: one for each seat present, lowest first.'
    Transfer:
      type: object
      properties:
        tier:
          type: string
          description: 'Today one of: zhuangyuan, duitang, sanhong, sijin, erju, yixiu.'
        count:
          type: integer
        from:
          type:
          - integer
          - 'null'
          description: A seat, or null for the pool.
        to:
          type:
          - integer
          - 'null'
          description: A seat, or null for the pool.
      required:
      - count
      - from
      - tier
      - to
    Event:
      type: object
      properties:
        status:
          type: string
          description: 'Today one of: playing, finished.'
        end_reason:
          type:
          - string
          - 'null'
          description: 'Today one of: sweep, host, prizes_gone, round_limit, deal_limit, move_limit.'
        final:
          type: boolean
          description: The result can never change. A `table` game is final only after `/end`.
        seq:
          type: integer
          description: Counts from 1, without gaps.
        type:
          type: string
          description: 'Today one of: roll, deal, skip, undo, end, join, player.'
        at:
          type: string
          description: RFC 3339, in UTC.
        message:
          type: string
        seat:
          type: integer
          description: In roll, skip, join and player.
        name:
          type: string
          description: The seat's name at the time.
        ref:
          type:
          - string
          - 'null'
        salt:
          type:
          - string
          - 'null'
          description: In roll and deal.
        dice:
          type: array
          description: In roll.
          items:
            type: integer
        pattern:
          type:
          - string
          - 'null'
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
        pattern_name:
          type: string
          description: In roll, in Chinese.
        outcome:
          type: string
          description: 'In roll. Today one of: sweep, leading, won, outranked, exhausted, nothing.'
        transfers:
          type: array
          description: Bo Bing only. Every prize that changed hands.
          items:
            $ref: '#/components/schemas/Transfer'
        left:
          type: object
          description: Bo Bing only.
          additionalProperties:
            type: integer
        turn:
          description: Bo Bing only.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        hands:
          type: array
          description: In deal.
          items:
            $ref: '#/components/schemas/Hand'
        winners:
          type: array
          description: In deal.
          items:
            type: integer
        special_235:
          type: boolean
          description: In deal.
        reason:
          type:
          - string
          - 'null'
          description: In skip, undo and end.
        undoes:
          type: integer
          description: 'In undo: the `seq` taken back.'
        after:
          type:
          - integer
          - 'null'
          description: 'In join: the seat it follows; null for last.'
        away:
          type: boolean
          description: In player.
        former_name:
          type: string
          description: In player.
      required:
      - at
      - end_reason
      - final
      - message
      - seq
      - status
      - type
    AutoplayRequest:
      type: object
      properties:
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        max_moves:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop after this many moves. The default is the most.
        salt:
          type: string
          maxLength: 200
          description: Mixed into the draw, so that nobody knew the result beforehand.
    SkipRequest:
      type: object
      properties:
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        reason:
          type: string
          minLength: 0
          maxLength: 200
          description: Kept in the log.
        seat:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless it is this seat's turn (Bo Bing).
    ReasonRequest:
      type: object
      properties:
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        reason:
          type: string
          minLength: 0
          maxLength: 200
          description: Kept in the log.
    JoinRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
          description: Without one, the seat reads "Player 1" or "1号玩家".
        ref:
          type: string
          maxLength: 64
          description: Your own id for the player, unique in the game.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        after:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The seat to follow in turn order. The default is the last.
    PlayerChange:
      type: object
      properties:
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        name:
          type: string
          minLength: 1
          maxLength: 64
        away:
          type: boolean
          description: A seat that is away keeps its prizes, and gets no turn or cards.
    MoveRequest:
      type: object
      properties:
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
    EventPage:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next_after:
          type: integer
        has_more:
          type: boolean
      required:
      - events
      - has_more
      - next_after
    RollsToJudge:
      type: object
      properties:
        rolls:
          type: array
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 6
              maxItems: 6
            - type: string
          minItems: 1
          maxItems: 1000
        rules:
          anyOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
          description: A preset's name, or options over a preset. `GET /rules` explains them.
      required:
      - rolls
    Verdict:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
        pattern:
          type:
          - string
          - 'null'
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
        pattern_name:
          type: string
          description: In Chinese.
        tiers:
          type: array
          description: What it earns from a full pool, sweeps aside.
          items:
            type: string
        strength:
          type: integer
          description: Orders champion rolls under these rules; 0 for any other roll.
      required:
      - dice
      - pattern
      - pattern_name
      - strength
      - tiers
    Verdicts:
      type: object
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/Verdict'
      required:
      - rolls
    HandsToJudge:
      type: object
      properties:
        hands:
          type: array
          items:
            anyOf:
            - type: string
            - type: array
              items:
                type: string
              minItems: 3
              maxItems: 3
          minItems: 1
          maxItems: 17
          description: Hands from one deck.
        rules:
          anyOf:
          - type: string
            enum:
            - classic
            - common
            - teen_patti
            - three_card_poker
          - $ref: '#/components/schemas/ZhaJinHuaRules'
          description: A preset's name, or options over a preset. `GET /rules` explains them.
      required:
      - hands
    Showdown:
      type: object
      properties:
        hands:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/Hand'
        winners:
          type: array
          items:
            type: integer
        special_235:
          type: boolean
          description: A 2-3-5 beat three of a kind.
        message:
          type: string
      required:
      - hands
      - message
      - special_235
      - winners
    Tier:
      type: object
      properties:
        tier:
          type: string
          description: 'Today one of: zhuangyuan, duitang, sanhong, sijin, erju, yixiu.'
        name:
          type: string
        chinese_name:
          type: string
        standard:
          type: integer
        most:
          type: integer
      required:
      - chinese_name
      - most
      - name
      - standard
      - tier
    NamedValue:
      type: object
      properties:
        value: {}
        name:
          type: string
      required:
      - name
      - value
    Odds:
      type: object
      properties:
        result:
          type:
          - string
          - 'null'
          description: A pattern or a category; null for no pattern.
        count:
          type: integer
        probability:
          type: number
      required:
      - count
      - probability
      - result
    Preset:
      type: object
      properties:
        preset:
          type: string
        name:
          type: string
        description:
          type: string
        rules:
          type: object
          additionalProperties: {}
        out_of:
          type: integer
          description: The number of possible rolls or hands.
        odds:
          type: array
          description: Best first, by enumeration.
          items:
            $ref: '#/components/schemas/Odds'
      required:
      - description
      - name
      - odds
      - out_of
      - preset
      - rules
    Option:
      type: object
      properties:
        option:
          type: string
        kind:
          type: string
          description: 'Today one of: choice, flag, set, ranking, number.'
        name:
          type: string
        description:
          type: string
        values:
          type: array
          items:
            $ref: '#/components/schemas/NamedValue'
      required:
      - description
      - kind
      - name
      - option
      - values
    Rulebook:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        tiers:
          type: array
          description: Bo Bing only.
          items:
            $ref: '#/components/schemas/Tier'
        results:
          type: array
          description: The names of the patterns or categories.
          items:
            $ref: '#/components/schemas/NamedValue'
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - description
      - max_players
      - min_players
      - name
      - options
      - presets
      - results
    Rulebooks:
      type: object
      properties:
        bobing:
          $ref: '#/components/schemas/Rulebook'
        zhajinhua:
          $ref: '#/components/schemas/Rulebook'
      required:
      - bobing
      - zhajinhua
    Health:
      type: object
      properties:
        status:
          type: string
      required:
      - status
    About:
      type: object
      properties:
        version:
          type: string
        public_url:
          type:
          - string
          - 'null'
          description: The address to put in shared links, if one is set.
        needs_api_key:
          type: boolean
      required:
      - needs_api_key
      - public_url
      - version
    QrRequest:
      type: object
      properties:
        text:
          type: string
          maxLength: 300
          description: A link, in ASCII.
      required:
      - text
    QrCode:
      type: object
      properties:
        rows:
          type: array
          description: A 1 is a dark module. Draw a light margin of four around them.
          items:
            type: string
      required:
      - rows
  responses:
    Problem400:
      description: '`malformed_json`, `bad_request`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: '`unauthorized`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem403:
      description: '`forbidden`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: '`not_found`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem405:
      description: '`method_not_allowed`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem408:
      description: '`request_timeout`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: '`not_your_turn`, `stale_seq`, `game_over`, `nothing_to_undo`, `move_not_allowed`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: '`too_large`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: '`invalid_request`, `idempotency_mismatch`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: '`rate_limited`, with Retry-After.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem500:
      description: '`internal_error`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: '`store_unavailable`, `busy`, `unknown_format`, with Retry-After.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  parameters:
    id:
      name: id
      in: path
      description: The game's id.
      required: true
      schema:
        type: string
    seat:
      name: seat
      in: path
      description: The player's seat.
      required: true
      schema:
        type: integer
        minimum: 1
    lang:
      name: lang
      in: query
      description: Without it, Accept-Language decides.
      required: false
      schema:
        type: string
        enum:
        - en
        - zh
    key:
      name: Idempotency-Key
      in: header
      description: 'A repeat gets the first success''s reply, with `Idempotent-Replayed: true`.'
      required: false
      schema:
        type: string
    resume:
      name: Last-Event-ID
      in: header
      description: Start after this `seq`, whatever `after` is.
      required: false
      schema:
        type: string
  securitySchemes:
    token:
      type: http
      scheme: bearer
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
