info:
  description: 'A referee for Bo Bing (博饼), Zha Jin Hua (诈金花), Playoff (王中王) and San Zhang (拼三张). Create
    a game, roll, and read the results.

    A party is many tables, with one guest list and one sheet.

    A campaign is played online by any number of players, for one stock of prizes and a ranking.


    The contract grows: ignore fields, event types and named values that you do not know.

    A body is read as JSON whatever its Content-Type, and more leniently than its schema says:

    "4" is 4, a null is left out, and named values take any letter case.


    A caller that cannot send PATCH, such as a WeChat mini program, may send the same request as a POST

    with `X-HTTP-Method-Override: PATCH`. With any other value or method, that header gets 400.'
  title: Jinhua
  version: 3.0.0
security:
- {}
- token: []
- apiKey: []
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
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/NewBoBingGame'
              - $ref: '#/components/schemas/NewZhaJinHuaGame'
              - $ref: '#/components/schemas/NewPlayoffGame'
              - $ref: '#/components/schemas/NewSanZhangGame'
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
              playoff:
                value:
                  game: playoff
                  players: 8
                  rolls: 3
                  places:
                  - name: Phone
                    value: 5000
                  - Tablet
              chips:
                value:
                  game: sanzhang
                  players: 5
                  rules: common
                  deals: 20
                  timer: 30
                  betting:
                    chips: 1000
                    ante: 10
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
                status: playing
                end_reason: null
                final: false
                seq: 0
                source: seeded
                protected: true
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  away: false
                  claimed: false
                - seat: 2
                  name: 小明
                  ref: null
                  away: false
                  claimed: false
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
                fairness:
                  commitment: 30ba84cf3ab394bbeb92434dad20f90620031618332deec40ac4e3d001a7baa8
                  server_seed: null
                created_at: '2026-09-25T12:00:00Z'
                expires_at: null
                lobby: false
                timer: null
                party: null
                table: null
                run: 1
                walk_ins: []
                vacated: []
                timer_state: null
                tokens:
                  host: h_example
                  seats:
                  - seat: 1
                    token: s1_z0mwHLh3mfOHdlIInijw8yin
                  - seat: 2
                    token: s2_5-VtGktUwTqltCHf8dWpIaG6
                  invite: i_-g97ux3rBhFvHcIzx84bk5VV
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                    value: null
                  duitang:
                    name: null
                    total: 2
                    left: 2
                    value: null
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                    value: null
                  sijin:
                    name: null
                    total: 8
                    left: 8
                    value: null
                  erju:
                    name: null
                    total: 16
                    left: 16
                    value: null
                  yixiu:
                    name: null
                    total: 32
                    left: 32
                    value: null
                turn:
                  seat: 1
                  name: Ann
                  ref: null
                  round: 1
                  prompt: Ann, please roll
                  last_round: false
                  deadline: null
                last_round: null
        '200':
          description: 'A repeat, with no `tokens`: the host''s has been replaced.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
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
                status: playing
                end_reason: null
                final: false
                seq: 1
                source: seeded
                protected: true
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  away: false
                  claimed: false
                - seat: 2
                  name: 小明
                  ref: null
                  away: false
                  claimed: false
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
                fairness:
                  commitment: 30ba84cf3ab394bbeb92434dad20f90620031618332deec40ac4e3d001a7baa8
                  server_seed: null
                created_at: '2026-09-25T12:00:00Z'
                expires_at: null
                lobby: false
                timer: null
                party: null
                table: null
                run: 1
                walk_ins: []
                vacated: []
                timer_state: null
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                    value: null
                  duitang:
                    name: null
                    total: 2
                    left: 2
                    value: null
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                    value: null
                  sijin:
                    name: null
                    total: 8
                    left: 8
                    value: null
                  erju:
                    name: null
                    total: 16
                    left: 16
                    value: null
                  yixiu:
                    name: null
                    total: 32
                    left: 31
                    value: null
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                  last_round: false
                  deadline: null
                last_round: null
        '401':
          $ref: '#/components/responses/Problem401'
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
      description: A party's table goes only with its party. The game that follows the tables can be deleted
        by the organiser, unless it is final or the server has drawn dice for it.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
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
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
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
                  value: null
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
                  value: null
                champions: []
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                    value: null
                  duitang:
                    name: null
                    total: 2
                    left: 2
                    value: null
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                    value: null
                  sijin:
                    name: null
                    total: 8
                    left: 8
                    value: null
                  erju:
                    name: null
                    total: 16
                    left: 16
                    value: null
                  yixiu:
                    name: null
                    total: 32
                    left: 31
                    value: null
        '401':
          $ref: '#/components/responses/Problem401'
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
        '401':
          $ref: '#/components/responses/Problem401'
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
      summary: Read the tokens again, a latecomer's too, but no claimed seat's
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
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
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/roll:
    post:
      operationId: roll
      tags:
      - moves
      summary: Play the next move
      description: Give `seat` or `if_seq` to guard against a race. Without them, each request plays one
        turn.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
              by_pattern:
                value:
                  pattern: erju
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
      summary: 'Deal: a card game''s name for a roll'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                  value: null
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
                  value: null
                champions: []
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                    value: null
                  duitang:
                    name: null
                    total: 2
                    left: 2
                    value: null
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                    value: null
                  sijin:
                    name: null
                    total: 8
                    left: 8
                    value: null
                  erju:
                    name: null
                    total: 16
                    left: 16
                    value: null
                  yixiu:
                    name: null
                    total: 32
                    left: 31
                    value: null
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
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
      summary: End the game, or confirm a finished `table` game
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/reopen:
    post:
      operationId: reopen
      tags:
      - moves
      summary: Open a final `table` game to undo and correction again
      description: At a party only the organiser may. `/end` confirms it again.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
            examples:
              typo:
                value:
                  reason: Move 12 is wrong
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/start:
    post:
      operationId: start
      tags:
      - moves
      summary: Start a game that waits in its lobby
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/timer:
    post:
      operationId: set_timer
      tags:
      - moves
      summary: Pause the turn timer, or resume one that rests or is paused
      description: Any seat may resume it, which gives the turn its whole time. A timer that is running
        keeps its deadline.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TimerRequest'
            examples:
              resume:
                value:
                  paused: false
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
      description: In a game with a lobby, the invite may too, with only a `name`. That seat is claimed,
        and the reply has its `token`. After the start it is away until the host brings it in.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
      summary: Rename a player, change a ref, or mark a seat away or back
      description: At a party, the organiser's change of a name or ref puts that guest right at all their
        seats. A captain may rename only the game's `walk_ins`. In a game with chips, a seat's own token
        may send `away`, and a seat that leaves in mid-hand folds.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/seat'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/order:
    put:
      operationId: set_order
      tags:
      - moves
      summary: Set the order of turns, to match the chairs
      description: While no move stands, the turn goes to the first seat present. Later, whoever has the
        turn keeps it. It is refused in the last round.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrderRequest'
            examples:
              swapped:
                value:
                  seats:
                  - 2
                  - 1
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/players/{seat}/claim:
    post:
      operationId: claim_seat
      tags:
      - moves
      summary: Claim a seat, with the invite
      description: The reply has the seat's new `token`, which nobody else can read. Guests share the
        invite, so an `Idempotency-Key` must be random and at least 16 characters long.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/seat'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              me:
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
      summary: Replace a seat's token; the old one stops working, and a claimed seat is released
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/seat'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
  /games/{id}/invite:
    post:
      operationId: replace_invite
      tags:
      - moves
      summary: Replace the invite; claimed seats stay claimed
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              got_around:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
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
  /games/{id}/token:
    post:
      operationId: replace_host_token
      tags:
      - moves
      summary: Replace the host's own token; the invite and the seats' tokens go on working
      description: 'Send an `Idempotency-Key`, random and at least 16 characters long: the former token
        may repeat this request by it, and do nothing else.'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              got_around:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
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
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Hold an empty answer for up to this many seconds.
        schema:
          type: integer
          default: 0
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
                  message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                  status: playing
                  end_reason: null
                  final: false
                  timed_out: false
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
                  fours: null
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
                    last_round: false
                next_after: 1
                has_more: false
        '401':
          $ref: '#/components/responses/Problem401'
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
      - $ref: '#/components/parameters/resume'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          type: integer
          default: 0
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
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/view:
    get:
      operationId: get_view
      tags:
      - events
      summary: Read all that a screen needs, from one snapshot
      description: 'The next `after` is `game.seq`; one beyond it counts as 0. A token that is not valid
        gets 401. With `Accept: text/event-stream` it is a stream of views: one at once, then one for
        each change or burst of changes, with `id: <game.seq>`. It ends when the game is final or gone,
        or the token has been replaced.  With `patches=true`, a later message may have `patch: {game,
        results}` in place of `game` and `results`, to be applied to those of the view before it. Where
        the patch has an object and the view has an object or an array, apply each member to that key
        or index. Any other value, null included, replaces the view''s.'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/resume'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold an empty answer for up to this many seconds.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 30
        required: false
      - in: query
        name: patches
        description: In a stream, send what has changed, and not each view.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
            text/event-stream:
              schema: {}
        '204':
          description: The game is final, and all has been sent.
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/skip:
    post:
      operationId: skip
      tags:
      - moves
      summary: Skip a turn with the dice
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/correct:
    post:
      operationId: correct
      tags:
      - moves
      summary: Put right the dice of any roll that stands, at a real table
      description: Later moves keep their seats and dice, and what each wins is decided again. If one
        of them no longer fits, it is refused unless it has `drop`.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectRequest'
            examples:
              real:
                value:
                  seq: 1
                  dice: '144356'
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/moves:
    get:
      operationId: list_moves
      tags:
      - events
      summary: Read the rolls and skips that stand, as they now count, under their first `seq`
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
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
                  message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                  status: playing
                  end_reason: null
                  final: false
                  timed_out: false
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
                  fours: null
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
                    last_round: false
                next_after: 1
                has_more: false
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /games/{id}/last-round:
    post:
      operationId: call_last_round
      tags:
      - moves
      summary: Make the present round of Bo Bing the last
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LastRoundRequest'
            examples:
              call:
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/prizes:
    patch:
      operationId: change_prizes
      tags:
      - moves
      summary: 'Change prizes: names and values until the game is final, counts while no roll stands'
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrizeChanges'
            examples:
              tea:
                value:
                  yixiu:
                    name: Tea
                    value: 6.5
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /judge/bobing:
    post:
      operationId: judge_bobing
      tags:
      - reference
      summary: Judge rolls
      parameters:
      - $ref: '#/components/parameters/lang'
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
                - dice:
                  - 1
                  - 4
                  - 4
                  - 3
                  - 5
                  - 6
                  pattern: erju
                  pattern_name: 二举
                  tiers:
                  - erju
                  strength: 0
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
  /games/{id}/act:
    post:
      operationId: act
      tags:
      - moves
      summary: Look, fold or bet, in a game with chips
      description: It takes the seat's own token. The game's `hand.actions` lists what is open to that
        seat now.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ActRequest'
            examples:
              call:
                value:
                  action: call
              raise:
                value:
                  action: raise
                  stake: 20
              compare:
                value:
                  action: compare
                  with: 2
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/players/{seat}/chips:
    post:
      operationId: give_chips
      tags:
      - moves
      summary: Give chips from the bank to a seat that is not dealt into a hand under way
      description: A negative `amount` takes chips back. It lowers `chips` and `bought`, and is refused
        if either would go below zero.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/seat'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TopUpRequest'
            examples:
              top_up:
                value:
                  amount: 500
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
                message: '2,1,2,4,2,6 一秀 (one 4): Ann wins 一秀'
                status: playing
                end_reason: null
                final: false
                timed_out: false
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
                fours: null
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
                  last_round: false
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
  /games/{id}/reveal:
    post:
      operationId: reveal
      tags:
      - moves
      summary: Agree to publish the seed of a final game with chips, which shows every hand to anybody
      description: It takes the seat's own token, and one that the seat has had since before its first
        hand. The seed is out once every seat that was ever dealt in has agreed. It makes no event.
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              agree:
                value: {}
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
                status: playing
                end_reason: null
                final: false
                seq: 1
                source: seeded
                protected: true
                players:
                - seat: 1
                  name: Ann
                  ref: null
                  away: false
                  claimed: false
                - seat: 2
                  name: 小明
                  ref: null
                  away: false
                  claimed: false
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
                fairness:
                  commitment: 30ba84cf3ab394bbeb92434dad20f90620031618332deec40ac4e3d001a7baa8
                  server_seed: null
                created_at: '2026-09-25T12:00:00Z'
                expires_at: null
                lobby: false
                timer: null
                party: null
                table: null
                run: 1
                walk_ins: []
                vacated: []
                timer_state: null
                prizes:
                  zhuangyuan:
                    name: null
                    total: 1
                    left: 1
                    value: null
                  duitang:
                    name: null
                    total: 2
                    left: 2
                    value: null
                  sanhong:
                    name: null
                    total: 4
                    left: 4
                    value: null
                  sijin:
                    name: null
                    total: 8
                    left: 8
                    value: null
                  erju:
                    name: null
                    total: 16
                    left: 16
                    value: null
                  yixiu:
                    name: null
                    total: 32
                    left: 31
                    value: null
                turn:
                  seat: 2
                  name: 小明
                  ref: null
                  round: 1
                  prompt: 小明, please roll
                  last_round: false
                  deadline: null
                last_round: null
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
  /rosters:
    post:
      operationId: read_roster
      tags:
      - parties
      summary: Read a guest list
      description: Send xlsx, xls, ods, a web page or text as the raw body, or as the multipart field
        `file`. Nothing is stored. The query overrules what the reply has guessed.
      parameters:
      - $ref: '#/components/parameters/lang'
      - in: query
        name: heading
        description: The row of headings, counted from 0, or `none`.
        schema:
          type: string
        required: false
      - in: query
        name: name
        description: 'The name''s column, or those of its parts: `1,2`.'
        schema:
          type: string
        required: false
      - in: query
        name: ref
        description: The column of the guests' own ids, counted from 0, or `none`.
        schema:
          type: string
        required: false
      - in: query
        name: group
        description: The column of their departments, counted from 0, or `none`.
        schema:
          type: string
        required: false
      - in: query
        name: table
        description: The column of their tables, counted from 0, or `none`.
        schema:
          type: string
        required: false
      - in: query
        name: each
        description: Every cell, or every cell in the `name` columns, is a guest of its own.
        schema:
          type: boolean
        required: false
      - in: query
        name: everyone
        description: Nobody is set aside as not coming, or as a total or a title.
        schema:
          type: boolean
        required: false
      - in: query
        name: sheet
        description: Of a workbook.
        schema:
          type: string
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: Of a text.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - gb18030
          - big5
          - windows-1252
        required: false
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
        '400':
          $ref: '#/components/responses/Problem400'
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
  /plan:
    post:
      operationId: plan_party
      tags:
      - parties
      summary: Work out how long tables of Bo Bing will take, and what their prizes cost
      description: Prizes and rules that a game would refuse are refused here too. Given `guests`, it
        seats them as `POST /parties` would, and takes `tables` and `players` (the median) from that seating.
      parameters:
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanRequest'
            examples:
              dinner:
                value:
                  rules: xiamen
                  players: 10
                  tables: 24
                  seconds_per_roll: 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
  /parties:
    post:
      operationId: create_party
      tags:
      - parties
      summary: 'Create a party: many tables of Bo Bing, from one guest list'
      description: The body may have 4 MiB. Keep `tokens.organiser`. A repeat by `Idempotency-Key` has
        the tokens too, so the key must be random and at least 16 characters long.
      parameters:
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewParty'
            examples:
              dinner:
                value:
                  title: 中秋晚宴
                  guests:
                  - name: 林小禾
                    ref: '00017'
                    group: 财务部
                    table: '3'
                  - Bob
                  rules: xiamen
                  source: table
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedParty'
        '200':
          description: 'A repeat, with no `tokens`: the organiser''s is replaced.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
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
  /parties/{id}:
    get:
      operationId: get_party
      tags:
      - parties
      summary: Read every table's progress
      description: Anybody with the id may, and can then watch every table. It is at most a second old;
        with the organiser's token it is never stale, and has the refs and values.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/etag'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
        '304':
          description: Nothing has changed.
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: delete_party
      tags:
      - parties
      summary: Delete a party, with all its games
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    patch:
      operationId: set_party_addresses
      tags:
      - parties
      summary: Note the address on the printed cards, or put one on the big screen
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyAddresses'
            examples:
              at_the_venue:
                value:
                  shown_address: http://192.168.1.20:8000/
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/guests:
    get:
      operationId: find_guests
      tags:
      - parties
      summary: Find up to 20 guests and their tables or, with no `q`, read the whole register
      description: Anybody with the party's id may search by name. The rest is the organiser's.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: q
        description: A part of a name or, for the organiser, a whole ref.
        schema:
          type: string
          default: ''
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guests'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: seat_guest
      tags:
      - parties
      summary: Seat a latecomer, or a list of them
      description: With no `table`, at the smallest one that is still playing. A label that is new opens
        a table.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Latecomer'
              - $ref: '#/components/schemas/Latecomers'
            examples:
              latecomer:
                value:
                  name: Zoe
                  group: Sales
              several:
                value:
                  guests:
                  - Yan
                  - name: Xiu
                    table: '3'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/match-names:
    post:
      operationId: match_names
      tags:
      - parties
      summary: Find which of these names are in the register already, however they are written
      description: It changes nothing.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Names'
            examples:
              latecomers:
                value:
                  names:
                  - Zoe
                  - 林小禾
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListedNames'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/tokens:
    get:
      operationId: get_party_tokens
      tags:
      - parties
      summary: Read the tokens again, with every captain's, every invite and every code
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyTokens'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /codes:
    post:
      operationId: exchange_code
      tags:
      - parties
      summary: Exchange a typed code for a captain's or an organiser's token
      parameters:
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodeRequest'
            examples:
              typed:
                value:
                  code: 7k2m 9x4q p1zd
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Access'
        '400':
          $ref: '#/components/responses/Problem400'
        '404':
          $ref: '#/components/responses/Problem404'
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
  /parties/{id}/setup:
    get:
      operationId: get_party_setup
      tags:
      - parties
      summary: Read a body for `POST /parties` that makes this party again, with its present guests
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartySetup'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /parties/{id}/finalists:
    get:
      operationId: get_finalists
      tags:
      - parties
      summary: Read whom the tables would now send to the playoff, in their order
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Finalists'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /parties/{id}/results:
    get:
      operationId: get_party_results
      tags:
      - parties
      summary: 'Read the sheet: what each guest, group and table has won, and what is left'
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: run
        description: An earlier run, as it was when the party was reset.
        schema:
          type: integer
          minimum: 1
          maximum: 20
        required: false
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyResults'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /parties/{id}/results.csv:
    get:
      operationId: get_party_results_csv
      tags:
      - parties
      summary: Download the sheet's guests
      description: Text that looks like a formula, or like digits that a spreadsheet would change, starts
        with an apostrophe.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: run
        description: An earlier run, as it was when the party was reset.
        schema:
          type: integer
          minimum: 1
          maximum: 20
        required: false
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /parties/{id}/results.xlsx:
    get:
      operationId: get_party_workbook
      tags:
      - parties
      summary: Download the workbook for finance and the prize desk
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: run
        description: An earlier run, as it was when the party was reset.
        schema:
          type: integer
          minimum: 1
          maximum: 20
        required: false
      security:
      - token: []
      responses:
        '200':
          description: The file's bytes. Its Content-Type says what kind it is.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /parties/{id}/move:
    post:
      operationId: move_guest
      tags:
      - parties
      summary: Move a guest to another table, or back to their old seat
      description: They are marked away where they were. What they won stays theirs.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestMove'
            examples:
              to_the_top_table:
                value:
                  ref: '00017'
                  table: 主桌
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/edit-guest:
    post:
      operationId: edit_guest
      tags:
      - parties
      summary: Put a guest's name, group or ref right everywhere, at any time
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestEdit'
            examples:
              misspelt:
                value:
                  ref: '00017'
                  name: 林晓禾
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/merge:
    post:
      operationId: merge_guests
      tags:
      - parties
      summary: Make two entries one guest
      description: '`into` has the prizes of both, and sits where either of them was seated last.'
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestMerge'
            examples:
              walk_in:
                value:
                  ref: g-7k2m9x4qp1
                  into: '00017'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/collect:
    post:
      operationId: collect_prizes
      tags:
      - parties
      summary: Tick off a guest's prizes, as they now are, as handed over
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestCollection'
            examples:
              tick:
                value:
                  ref: '00017'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/remove-table:
    post:
      operationId: remove_table
      tags:
      - parties
      summary: Take away a table, with its prizes, that has no rolls and whose guests have all moved
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRemoval'
            examples:
              mistyped:
                value:
                  table: '22'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/prizes:
    patch:
      operationId: change_party_prizes
      tags:
      - parties
      summary: Change every table's prizes, or the playoff's
      description: The sheet takes names and values from the party, so they can be put right at any time,
        even when the tables are final and refuse. A change of counts reaches all tables, or is a 409
        that lists those that refuse in `tables`.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyPrizeChanges'
            examples:
              tea:
                value:
                  yixiu:
                    name: Tea
                    value: 6.5
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/last-round:
    post:
      operationId: call_party_last_round
      tags:
      - parties
      summary: Call the last round at every table that is still playing
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyLastRound'
            examples:
              call:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/end:
    post:
      operationId: end_party
      tags:
      - parties
      summary: Confirm every table
      description: While some are playing it is a 409 that lists them in `tables`, unless it has `force`.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyEnd'
            examples:
              confirm:
                value: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/playoff:
    post:
      operationId: make_playoff
      tags:
      - parties
      summary: Make the playoff (王中王), once every table is final
      description: There is one. Until it is final the organiser may delete that game and make another,
        but with drawn dice only before its first roll.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyPlayoff'
            examples:
              two_prizes:
                value:
                  places:
                  - name: Phone
                    value: 5000
                  - Tablet
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/reset:
    post:
      operationId: reset_party
      tags:
      - parties
      summary: Start the next run, with full pools, no rolls, no playoff and new seeds
      description: The guests, the tables and every link, token and code stay. `results?run=` still has
        the sheet of each earlier run.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyCommand'
            examples:
              after_a_rehearsal:
                value:
                  run: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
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
  /parties/{id}/token:
    post:
      operationId: replace_organiser_token
      tags:
      - parties
      summary: Replace the organiser's token and code; the tables' own go on working
      description: 'Send an `Idempotency-Key`, random and at least 16 characters long: the former token
        may repeat this request by it, and do nothing else.'
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /parties/{id}/logo:
    get:
      operationId: get_logo
      tags:
      - parties
      summary: Read the logo, as anybody with the party's id may
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: v
        description: The party's `logo`. With it, a browser may keep the picture.
        schema:
          type: string
          maxLength: 64
        required: false
      responses:
        '200':
          description: The file's bytes. Its Content-Type says what kind it is.
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/jpeg:
              schema:
                type: string
                format: binary
            image/webp:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    put:
      operationId: put_logo
      tags:
      - parties
      summary: 'Set the logo: PNG, JPEG or WebP, of up to 1 MiB and 10 million pixels'
      description: Send it as the raw body, or as the multipart field `file`.
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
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
    delete:
      operationId: delete_logo
      tags:
      - parties
      summary: Take the logo away
      parameters:
      - $ref: '#/components/parameters/party'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyAfterCommand'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns:
    post:
      operationId: create_campaign
      tags:
      - campaigns
      summary: 'Create a campaign: online Bo Bing for any number of players'
      description: Keep `tokens`. A repeat by `Idempotency-Key` has them too, so the key must be random
        and at least 16 characters long.
      parameters:
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaign'
            examples:
              mall:
                value:
                  title: 中秋博饼
                  ends_at: '2099-09-30T22:00:00'
                  prizes:
                    yixiu:
                      count: 5000
                      name: Coupon
                      value: 5
                      per_player: 2
                  ranks:
                  - to: 1
                    name: Phone
                  - to: 10
                    name: Rice cooker
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedCampaign'
        '200':
          description: 'A repeat, with no `tokens`: the operator''s is replaced.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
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
  /campaigns/{id}:
    get:
      operationId: get_campaign
      tags:
      - campaigns
      summary: Read a campaign's terms, status and stock
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: delete_campaign
      tags:
      - campaigns
      summary: Delete a campaign, with its log and its vouchers
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: force
        description: Delete it even though vouchers are unredeemed.
        schema:
          type: boolean
          default: false
        required: false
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
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    patch:
      operationId: change_campaign
      tags:
      - campaigns
      summary: Change the title, the end, or prizes' names and values, until the campaign is final
      description: A voucher keeps the name and value that it was won with.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignChange'
            examples:
              usual:
                value:
                  prizes:
                    yixiu:
                      name: Tea
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/results:
    get:
      operationId: get_campaign_results
      tags:
      - campaigns
      summary: Read the ranking
      description: More points rank higher. Of equals, whoever reached that total first is ahead.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: offset
        description: The number of ranks to pass over.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignResults'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/view:
    get:
      operationId: get_campaign_view
      tags:
      - campaigns
      summary: Read all that a public screen needs, with the first 50 ranks and the latest 10 wins
      description: It is at most a second old. All viewers share it, so poll this and not the other routes.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/events:
    get:
      operationId: list_campaign_events
      tags:
      - campaigns
      summary: Read the log, or one player's part of it, oldest first
      description: Pass `next_after` as the next call's `after`.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 281474976710655
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Hold an empty answer for up to this many seconds.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 30
        required: false
      - in: query
        name: player_id
        description: List only this player's events, without `wait`.
        schema:
          type: string
          maxLength: 16
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEventPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/stream:
    get:
      operationId: stream_campaign_events
      tags:
      - campaigns
      summary: Follow the log as Server-Sent Events
      description: It is as a game's stream, but goes on once the campaign is final, for the redemptions.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/resume'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: after
        description: Start after this `seq`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 281474976710655
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema: {}
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/player:
    get:
      operationId: get_campaign_player
      tags:
      - campaigns
      summary: Read a player's rolls, points, rank and prizes
      description: Somebody who is not enrolled has the day's rolls, and nothing else.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      - in: query
        name: player
        description: Your own id for the customer, such as an openid.
        schema:
          type: string
          minLength: 1
          maxLength: 128
        required: true
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignPlayer'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/vouchers/{code}:
    get:
      operationId: get_voucher
      tags:
      - campaigns
      summary: Look a voucher up, as the counter or the operator
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/code'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Voucher'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/results.csv:
    get:
      operationId: get_campaign_results_csv
      tags:
      - campaigns
      summary: Download every prize that has been won, with its player, value, time and redemption
      description: It is streamed. Text that looks like a formula, or like digits that a spreadsheet would
        change, starts with an apostrophe.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/tokens:
    get:
      operationId: get_campaign_tokens
      tags:
      - campaigns
      summary: Read the tokens again
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignTokens'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/roll:
    post:
      operationId: roll_in_campaign
      tags:
      - campaigns
      summary: Roll for a player
      description: It uses one of the day's rolls, or else a granted one. A refusal uses none, and shows
        no dice.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignRoll'
            examples:
              usual:
                value:
                  player: oX3k9-customer-1042
                  name: 小禾
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/grant:
    post:
      operationId: grant_rolls
      tags:
      - campaigns
      summary: Give a player extra rolls, as for a purchase
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Grant'
            examples:
              usual:
                value:
                  player: oX3k9-customer-1042
                  rolls: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/ban:
    post:
      operationId: ban_player
      tags:
      - campaigns
      summary: Take a player out of the ranking, hide their nickname and suspend their vouchers
      description: Once the campaign is final, the ranking stays as it is.
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ban'
            examples:
              usual:
                value:
                  player: oX3k9-customer-1042
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/redeem:
    post:
      operationId: redeem_voucher
      tags:
      - campaigns
      summary: Mark a prize as handed over, as the counter or the operator
      description: 'Send an `Idempotency-Key`: after a lost reply, only the repeat can tell that it was
        this request that redeemed the voucher.'
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Redemption'
            examples:
              usual:
                value:
                  voucher: 7K2M-9X4Q-P1ZD
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/restock:
    post:
      operationId: restock_campaign
      tags:
      - campaigns
      summary: Change a tier's count, but never to below what has been won
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Restock'
            examples:
              usual:
                value:
                  tier: yixiu
                  add: 500
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/end:
    post:
      operationId: end_campaign
      tags:
      - campaigns
      summary: Fix the ranking, give each rank's prize a voucher, and reveal the seed
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignEnd'
            examples:
              usual:
                value:
                  force: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignEvent'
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
  /campaigns/{id}/token:
    post:
      operationId: replace_operator_token
      tags:
      - campaigns
      summary: Replace the operator's token; the counter's goes on working
      description: 'Send an `Idempotency-Key`, random and at least 16 characters long: the former token
        may repeat this request by it, and do nothing else.'
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /campaigns/{id}/counter-token:
    post:
      operationId: replace_counter_token
      tags:
      - campaigns
      summary: Replace the counter's token
      parameters:
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/key'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
      description: It answers a direct caller on loopback, or one whose bearer token is `JINHUA_METRICS_TOKEN`.
      parameters:
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
  /about:
    get:
      operationId: get_about
      tags:
      - site
      summary: Read what a client should know of this deployment
      parameters:
      - $ref: '#/components/parameters/lang'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
    CreatedGame:
      type: object
      properties:
        id:
          type: string
        game:
          description: 'Today one of: bobing, zhajinhua, playoff, sanzhang.'
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: waiting, playing, finished.'
          type: string
        end_reason:
          description: 'Today one of: sweep, prizes_gone, round_limit, host, move_limit, deal_limit, decided.'
          type:
          - string
          - 'null'
        final:
          description: The result stands. A `table` game is final from `/end` until any `/reopen`.
          type: boolean
        seq:
          description: The number of events so far.
          type: integer
        source:
          description: 'Today one of: server, seeded, table.'
          type: string
        protected:
          type: boolean
        players:
          description: In turn order.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        rules:
          description: The preset's name, and every option resolved.
          type: object
          additionalProperties: {}
        fairness:
          description: Null for a `table` game.
          anyOf:
          - $ref: '#/components/schemas/Fairness'
          - type: 'null'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Each move puts it off, but not in a party. Null is never.
          type:
          - string
          - 'null'
        lobby:
          type: boolean
          default: false
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
          default: null
        party:
          description: The id of the party that it belongs to.
          default: null
          type:
          - string
          - 'null'
        table:
          description: Its label in that party.
          default: null
          type:
          - string
          - 'null'
        run:
          description: It goes up when the party is reset, and `seq` starts again.
          type: integer
          default: 1
        walk_ins:
          description: 'At a party: the seats that the captain may rename.'
          type: array
          items:
            type: integer
          default: []
        vacated:
          description: 'At a party: the seats left by a move or a merge.'
          type: array
          items:
            type: integer
          default: []
        timer_state:
          description: 'Null without a timer. It rests after a lap of time-outs, and the host may pause
            it. Today one of: idle, running, resting, paused.'
          default: null
          type:
          - string
          - 'null'
        tokens:
          $ref: '#/components/schemas/Tokens'
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Prize'
          description: 'Only in: Bo Bing.'
        turn:
          description: 'Only in: Bo Bing, playoff, sanzhang. Null when nobody is to roll.'
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        last_round:
          description: 'Only in: Bo Bing. The round that the host has called last.'
          type:
          - integer
          - 'null'
        deals:
          description: 'Only in: Zha Jin Hua, sanzhang. The game ends after this many.'
          type:
          - integer
          - 'null'
        dealt:
          description: 'Only in: Zha Jin Hua, sanzhang. The deals that stand.'
          type: integer
        places:
          description: 'Only in: playoff. The prize for each place, best first.'
          type: array
          items:
            $ref: '#/components/schemas/Award'
        rolls:
          description: 'Only in: playoff. The rounds before any roll-off.'
          type: integer
        until_champion:
          type: boolean
          description: 'Only in: playoff.'
        seats_fixed:
          description: 'Only in: playoff. Seats can no longer join or change order.'
          type: boolean
        betting:
          $ref: '#/components/schemas/Betting'
          description: 'Only in: sanzhang.'
        hand:
          description: 'Only in: sanzhang. The current or the latest.'
          anyOf:
          - $ref: '#/components/schemas/BettingHand'
          - type: 'null'
        reveal:
          anyOf:
          - $ref: '#/components/schemas/Agreement'
          - type: 'null'
          description: 'Only in: sanzhang.'
        stake_factor:
          description: 'Only in: sanzhang. This caller pays the stake times this.'
          type: integer
        next_deal:
          anyOf:
          - $ref: '#/components/schemas/NextDeal'
          - type: 'null'
          description: 'Only in: sanzhang.'
        full:
          description: 'Only in: sanzhang. The deck has no cards for another seat.'
          type: boolean
        sitting_out:
          description: 'Only in: sanzhang. The seats that are away, and may come back by themselves.'
          type: array
          items:
            $ref: '#/components/schemas/SittingOut'
      required:
      - id
      - game
      - title
      - status
      - end_reason
      - final
      - seq
      - source
      - protected
      - players
      - rules
      - fairness
      - created_at
      - expires_at
      - tokens
    Player:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        away:
          type: boolean
        claimed:
          description: A guest has taken the seat by the invite.
          type: boolean
          default: false
      required:
      - seat
      - name
      - ref
      - away
    Fairness:
      type: object
      properties:
        commitment:
          description: The SHA-256 of the seed's 32 bytes, in hex.
          type: string
        server_seed:
          description: In hex, once the game is over and `reveal` awaits no seat.
          type:
          - string
          - 'null'
      required:
      - commitment
      - server_seed
    Timer:
      type: object
      properties:
        seconds:
          type: integer
        then:
          type: string
      required:
      - seconds
      - then
    Tokens:
      type: object
      properties:
        host:
          type: string
        seats:
          description: Of those not claimed; none in an open game.
          type: array
          items:
            $ref: '#/components/schemas/SeatToken'
        invite:
          description: For guests to share. Null in an open game.
          default: null
          type:
          - string
          - 'null'
      required:
      - host
      - seats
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
    Game:
      type: object
      properties:
        id:
          type: string
        game:
          description: 'Today one of: bobing, zhajinhua, playoff, sanzhang.'
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: waiting, playing, finished.'
          type: string
        end_reason:
          description: 'Today one of: sweep, prizes_gone, round_limit, host, move_limit, deal_limit, decided.'
          type:
          - string
          - 'null'
        final:
          description: The result stands. A `table` game is final from `/end` until any `/reopen`.
          type: boolean
        seq:
          description: The number of events so far.
          type: integer
        source:
          description: 'Today one of: server, seeded, table.'
          type: string
        protected:
          type: boolean
        players:
          description: In turn order.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        rules:
          description: The preset's name, and every option resolved.
          type: object
          additionalProperties: {}
        fairness:
          description: Null for a `table` game.
          anyOf:
          - $ref: '#/components/schemas/Fairness'
          - type: 'null'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Each move puts it off, but not in a party. Null is never.
          type:
          - string
          - 'null'
        lobby:
          type: boolean
          default: false
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
          default: null
        party:
          description: The id of the party that it belongs to.
          default: null
          type:
          - string
          - 'null'
        table:
          description: Its label in that party.
          default: null
          type:
          - string
          - 'null'
        run:
          description: It goes up when the party is reset, and `seq` starts again.
          type: integer
          default: 1
        walk_ins:
          description: 'At a party: the seats that the captain may rename.'
          type: array
          items:
            type: integer
          default: []
        vacated:
          description: 'At a party: the seats left by a move or a merge.'
          type: array
          items:
            type: integer
          default: []
        timer_state:
          description: 'Null without a timer. It rests after a lap of time-outs, and the host may pause
            it. Today one of: idle, running, resting, paused.'
          default: null
          type:
          - string
          - 'null'
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Prize'
          description: 'Only in: Bo Bing.'
        turn:
          description: 'Only in: Bo Bing, playoff, sanzhang. Null when nobody is to roll.'
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        last_round:
          description: 'Only in: Bo Bing. The round that the host has called last.'
          type:
          - integer
          - 'null'
        deals:
          description: 'Only in: Zha Jin Hua, sanzhang. The game ends after this many.'
          type:
          - integer
          - 'null'
        dealt:
          description: 'Only in: Zha Jin Hua, sanzhang. The deals that stand.'
          type: integer
        places:
          description: 'Only in: playoff. The prize for each place, best first.'
          type: array
          items:
            $ref: '#/components/schemas/Award'
        rolls:
          description: 'Only in: playoff. The rounds before any roll-off.'
          type: integer
        until_champion:
          type: boolean
          description: 'Only in: playoff.'
        seats_fixed:
          description: 'Only in: playoff. Seats can no longer join or change order.'
          type: boolean
        betting:
          $ref: '#/components/schemas/Betting'
          description: 'Only in: sanzhang.'
        hand:
          description: 'Only in: sanzhang. The current or the latest.'
          anyOf:
          - $ref: '#/components/schemas/BettingHand'
          - type: 'null'
        reveal:
          anyOf:
          - $ref: '#/components/schemas/Agreement'
          - type: 'null'
          description: 'Only in: sanzhang.'
        stake_factor:
          description: 'Only in: sanzhang. This caller pays the stake times this.'
          type: integer
        next_deal:
          anyOf:
          - $ref: '#/components/schemas/NextDeal'
          - type: 'null'
          description: 'Only in: sanzhang.'
        full:
          description: 'Only in: sanzhang. The deck has no cards for another seat.'
          type: boolean
        sitting_out:
          description: 'Only in: sanzhang. The seats that are away, and may come back by themselves.'
          type: array
          items:
            $ref: '#/components/schemas/SittingOut'
        tokens:
          $ref: '#/components/schemas/Tokens'
          description: 'Only in: a 201.'
      required:
      - id
      - game
      - title
      - status
      - end_reason
      - final
      - seq
      - source
      - protected
      - players
      - rules
      - fairness
      - created_at
      - expires_at
    Results:
      type: object
      properties:
        id:
          type: string
        game:
          description: 'Today one of: bobing, zhajinhua, playoff, sanzhang.'
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: waiting, playing, finished.'
          type: string
        end_reason:
          description: 'Today one of: sweep, prizes_gone, round_limit, host, move_limit, deal_limit, decided.'
          type:
          - string
          - 'null'
        final:
          description: The result stands. A `table` game is final from `/end` until any `/reopen`.
          type: boolean
        seq:
          description: The number of events so far.
          type: integer
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/PlayerRecord'
        champions:
          description: 'Only in: Bo Bing. One for each 状元 held, best first.'
          type: array
          items:
            $ref: '#/components/schemas/Champion'
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Prize'
          description: 'Only in: Bo Bing.'
        leaders:
          description: 'Only in: Zha Jin Hua. The seats with the most wins.'
          type: array
          items:
            type: integer
        last_deal:
          anyOf:
          - $ref: '#/components/schemas/LastDeal'
          - type: 'null'
          description: 'Only in: Zha Jin Hua.'
        places:
          description: 'Only in: playoff. The prize for each place, best first.'
          type: array
          items:
            $ref: '#/components/schemas/Award'
        roll_off:
          description: 'Only in: playoff. The one that is being played.'
          anyOf:
          - $ref: '#/components/schemas/RollOff'
          - type: 'null'
        pot:
          description: 'Only in: sanzhang. With all seats'' chips, it is all that was bought.'
          type: integer
      required:
      - id
      - game
      - title
      - status
      - end_reason
      - final
      - seq
      - players
    PlayerRecord:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        rolls:
          type: integer
          description: 'Only in: Bo Bing.'
        prizes:
          type: object
          additionalProperties:
            type: integer
          description: 'Only in: Bo Bing.'
        total:
          type: integer
          description: 'Only in: Bo Bing.'
        summary:
          type: string
          description: 'Only in: Bo Bing.'
        value:
          description: 'Only in: Bo Bing. Of its prizes, if any prize has one. Null in a protected game
            except to its host, and at a party except to the organiser.'
          type:
          - number
          - 'null'
        wins:
          type: integer
          description: 'Only in: Zha Jin Hua, sanzhang.'
        place:
          description: 'Only in: playoff. Seats that are level share the best of theirs: 1, 2, 2, 4.'
          type: integer
        shared:
          description: 'Only in: playoff. Another seat has the same place.'
          type: boolean
        best:
          description: 'Only in: playoff. Null before a roll, and never a roll-off''s.'
          anyOf:
          - $ref: '#/components/schemas/Throw'
          - type: 'null'
        tiebreak:
          description: 'Only in: playoff. Its latest turn in a roll-off, unless skipped.'
          anyOf:
          - $ref: '#/components/schemas/Throw'
          - type: 'null'
        prize:
          description: 'Only in: playoff. Null until the game is finished.'
          anyOf:
          - $ref: '#/components/schemas/Award'
          - type: 'null'
        chips:
          type: integer
          description: 'Only in: sanzhang.'
        bought:
          description: 'Only in: sanzhang. All that came from the bank, less what went back.'
          type: integer
        net:
          description: 'Only in: sanzhang. `chips` less `bought`.'
          type: integer
      required:
      - seat
      - name
      - ref
    Event:
      description: A move. `status`, `end_reason`, `final`, `left` and `turn` are as they stood after
        it.
      type: object
      properties:
        seq:
          description: Counts from 1, without gaps.
          type: integer
        type:
          description: 'Today one of: roll, skip, last_round, prizes, join, player, order, claim, start,
            undo, correct, end, reopen, timer, deal, places, act, chips.'
          type: string
        at:
          description: RFC 3339, in UTC.
          type: string
        message:
          type: string
        status:
          description: 'Today one of: waiting, playing, finished.'
          type: string
        end_reason:
          description: 'Today one of: sweep, prizes_gone, round_limit, host, move_limit, deal_limit, decided.'
          type:
          - string
          - 'null'
        final:
          description: The result stands. A `table` game is final from `/end` until any `/reopen`.
          type: boolean
        timed_out:
          description: The timer made this move.
          type: boolean
          default: false
        seat:
          description: 'Only in: join, player, claim, roll, skip, correct, a playoff''s roll, a playoff''s
            skip, act, chips. The player''s permanent number.'
          type: integer
        name:
          type: string
          description: 'Only in: join, player, claim, roll, skip, correct, a playoff''s roll, a playoff''s
            skip, act, chips.'
        ref:
          description: 'Only in: join, player, claim, roll, skip, correct, a playoff''s roll, a playoff''s
            skip, act, chips. Null in a protected game except to its host, and at a party except to the
            organiser.'
          type:
          - string
          - 'null'
        after:
          description: 'Only in: join. The seat that it follows; null for last.'
          type:
          - integer
          - 'null'
        away:
          type: boolean
          description: 'Only in: join, player.'
        claimed:
          type: boolean
          description: 'Only in: join, claim.'
        former_name:
          type: string
          description: 'Only in: player.'
        former_ref:
          description: 'Only in: player. Null in a protected game except to its host, and at a party except
            to the organiser.'
          type:
          - string
          - 'null'
        former_away:
          type: boolean
          description: 'Only in: player.'
        seats:
          description: 'Only in: order, sanzhang''s deal. In turn order.'
          type: array
          items:
            type: integer
        former_seats:
          type: array
          items:
            type: integer
          description: 'Only in: order.'
        token:
          description: 'Only in: the reply to a guest''s claim or join. The seat''s. It is never in the
            log.'
          type: string
        undoes:
          description: 'Only in: undo. The `seq` taken back.'
          type: integer
        reason:
          type:
          - string
          - 'null'
          description: 'Only in: undo, end and reopen, skip, correct, a playoff''s skip.'
        paused:
          type: boolean
          description: 'Only in: timer.'
        dice:
          description: 'Only in: roll, correct, a playoff''s roll. Null for a roll that was entered by
            its pattern.'
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        pattern:
          description: 'Only in: roll, a correction from or to a pattern, a playoff''s roll. Null for
            none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua, sihong, duitang,
            sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: 'Only in: roll, a playoff''s roll. In Chinese.'
          type: string
        salt:
          type:
          - string
          - 'null'
          description: 'Only in: roll, deal, a playoff''s roll, sanzhang''s deal.'
        outcome:
          description: 'Only in: roll. Today one of: sweep, leading, won, outranked, exhausted, nothing.'
          type: string
        fours:
          description: 'Only in: roll, a correction from or to a pattern, a playoff''s roll. The 4s beside
            a 四进, if they were entered with its pattern.'
          type:
          - integer
          - 'null'
        corrects:
          description: 'Only in: correct. The `seq` of the roll.'
          type: integer
        former_dice:
          description: 'Only in: correct. Null for a roll that was entered by its pattern.'
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        dropped:
          description: 'Only in: correct. The moves that are taken back for good.'
          type: array
          items:
            type: integer
        former_pattern:
          description: 'Only in: a correction from or to a pattern. Null for none. Today one of: liubeihong,
            biandijin, liubeihei, wuhong, wuzi, chajinhua, sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        former_fours:
          description: 'Only in: a correction from or to a pattern. The 4s beside a 四进, if they were entered
            with its pattern.'
          type:
          - integer
          - 'null'
        last_round:
          description: 'Only in: last_round. The round that is the last; null if lifted.'
          type:
          - integer
          - 'null'
        former_last_round:
          type:
          - integer
          - 'null'
          description: 'Only in: last_round.'
        prizes:
          description: 'Only in: prizes. The tiers that were named.'
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeTerms'
        former_prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeTerms'
          description: 'Only in: prizes.'
        transfers:
          description: 'Only in: Bo Bing, playoff. Every prize that changed hands.'
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        left:
          type: object
          additionalProperties:
            type: integer
          description: 'Only in: Bo Bing.'
        turn:
          description: 'Only in: Bo Bing, playoff, sanzhang. Null when nobody is to roll.'
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        hands:
          description: 'Only in: deal. In seat order.'
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        winners:
          type: array
          items:
            type: integer
          description: 'Only in: deal, sanzhang.'
        special_235:
          description: 'Only in: deal. A 2-3-5 beat three of a kind.'
          type: boolean
        for_place:
          description: 'Only in: a playoff''s roll, a playoff''s skip. The place that the roll-off is
            for; null outside one.'
          type:
          - integer
          - 'null'
        place:
          description: 'Only in: a playoff''s roll. Seats that are level share the best of theirs: 1,
            2, 2, 4.'
          type: integer
        shared:
          description: 'Only in: a playoff''s roll. Another seat has the same place.'
          type: boolean
        places:
          description: 'Only in: places. The prize for each place, best first.'
          type: array
          items:
            $ref: '#/components/schemas/Award'
        former_places:
          description: 'Only in: places. The prize for each place, best first.'
          type: array
          items:
            $ref: '#/components/schemas/Award'
        hand_number:
          type: integer
          description: 'Only in: sanzhang''s deal.'
        dealer:
          type: integer
          description: 'Only in: sanzhang''s deal.'
        action:
          description: 'Only in: act. Today one of: call, raise, compare, all_in, look, fold.'
          type: string
        with:
          description: 'Only in: act. The seat compared with.'
          type:
          - integer
          - 'null'
        lost:
          description: 'Only in: act. The seats that a compare or an all-in put out.'
          type: array
          items:
            type: integer
        sat_out:
          description: 'Only in: act. The seat keeps timing out, and is now away.'
          type: boolean
        amount:
          description: 'Only in: chips. Negative if chips were taken back.'
          type: integer
        payments:
          description: 'Only in: sanzhang. With the opening chips, they add up to the results.'
          type: array
          items:
            $ref: '#/components/schemas/Payment'
        shown:
          description: 'Only in: sanzhang. The hands that it first shows to this caller.'
          type: array
          items:
            $ref: '#/components/schemas/ShownHand'
        win:
          description: 'Only in: sanzhang. How the hand was won, once it has been.'
          anyOf:
          - $ref: '#/components/schemas/Win'
          - type: 'null'
        pot:
          type: integer
          description: 'Only in: sanzhang.'
        stake:
          description: 'Only in: sanzhang. Null before the first deal.'
          type:
          - integer
          - 'null'
      required:
      - seq
      - type
      - at
      - message
      - status
      - end_reason
      - final
    Token:
      type: object
      properties:
        token:
          type: string
      required:
      - token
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
      - next_after
      - has_more
    View:
      description: All that a screen needs, from one snapshot.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        results:
          $ref: '#/components/schemas/Results'
        events:
          description: 'Those after `after`, oldest first: the latest 50 at most.'
          type: array
          items:
            $ref: '#/components/schemas/Event'
        has_gap:
          description: Some events after `after` are left out.
          type: boolean
        you:
          $ref: '#/components/schemas/You'
        now:
          description: The server's clock, to count down to `turn.deadline` by.
          type: string
      required:
      - game
      - results
      - events
      - has_gap
      - you
      - now
    You:
      type: object
      properties:
        role:
          description: 'Today one of: viewer, invite, seat, host.'
          type: string
        seat:
          type:
          - integer
          - 'null'
        organiser:
          description: Only for the party's organiser.
          type: boolean
      required:
      - role
      - seat
    Verdicts:
      type: object
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/Verdict'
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
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: In Chinese.
          type: string
        tiers:
          description: What it earns from a full pool, sweeps aside.
          type: array
          items:
            type: string
        strength:
          description: Orders champion rolls under these rules; 0 for any other roll.
          type: integer
      required:
      - dice
      - pattern
      - pattern_name
      - tiers
      - strength
    Showdown:
      type: object
      properties:
        hands:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        winners:
          type: array
          items:
            type: integer
        special_235:
          description: A 2-3-5 beat three of a kind.
          type: boolean
        message:
          type: string
      required:
      - hands
      - winners
      - special_235
      - message
    Hand:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        cards:
          description: Written `Th`.
          type: array
          items:
            type: string
        label:
          description: For people, in Chinese.
          type: string
        category:
          description: 'Today one of: trips, straight_flush, flush, straight, pair, high_card.'
          type: string
        category_name:
          description: In Chinese.
          type: string
        strength:
          description: Higher is better. It compares only under the same rules.
          type: integer
        place:
          description: 'Equal hands can share one: 1, 1, 3.'
          type: integer
      required:
      - seat
      - name
      - ref
      - cards
      - label
      - category
      - category_name
      - strength
      - place
    Roster:
      type: object
      properties:
        guests:
          type: array
          items:
            $ref: '#/components/schemas/RosterGuest'
        sure:
          description: False if a person could fairly read the list another way.
          type: boolean
        warnings:
          description: What to look at.
          type: array
          items:
            type: string
        set_aside:
          description: The cells that were not used, and why.
          type: array
          items:
            $ref: '#/components/schemas/RosterSetAside'
        sheets:
          type: array
          items:
            type: string
        sheet:
          type:
          - string
          - 'null'
        encoding:
          type:
          - string
          - 'null'
        rows:
          description: The grid as read, less empty rows.
          type: array
          items:
            type: array
            items:
              type: string
        heading:
          type:
          - integer
          - 'null'
        columns:
          $ref: '#/components/schemas/RosterColumns'
        each:
          type: boolean
      required:
      - guests
      - sure
      - warnings
      - set_aside
      - sheets
      - sheet
      - encoding
      - rows
      - heading
      - columns
      - each
    RosterGuest:
      type: object
      properties:
        name:
          type: string
        ref:
          type:
          - string
          - 'null'
        group:
          type:
          - string
          - 'null'
        table:
          type:
          - string
          - 'null'
        row:
          description: Its index in `rows`.
          type: integer
      required:
      - name
      - ref
      - group
      - table
      - row
    RosterSetAside:
      type: object
      properties:
        reason:
          enum:
          - heading
          - no_name
          - not_coming
          - other
          - placeholder
          - serial
          - title
          - total
        detail:
          description: The reason in words.
          type: string
        rows:
          description: Indexes in `rows`, or null for the whole column.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        column:
          description: Null if the whole rows are meant.
          type:
          - integer
          - 'null'
      required:
      - reason
      - detail
      - rows
      - column
    RosterColumns:
      type: object
      properties:
        name:
          type: array
          items:
            type: integer
        ref:
          type:
          - integer
          - 'null'
        group:
          type:
          - integer
          - 'null'
        table:
          type:
          - integer
          - 'null'
      required:
      - name
      - ref
      - group
      - table
    Plan:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/PlanLengths'
        minutes:
          $ref: '#/components/schemas/PlanLengths'
        slowest_tier:
          description: 'It takes longest, on average, to give out. Today one of: zhuangyuan, duitang,
            sanhong, sijin, erju, yixiu.'
          type: string
        value:
          description: Of the prizes. One with no value counts as 0.
          $ref: '#/components/schemas/PlanValue'
        seating:
          description: Only with `guests`.
          type: array
          items:
            $ref: '#/components/schemas/PlannedTable'
      required:
      - rolls
      - minutes
      - slowest_tier
      - value
    PlanLengths:
      type: object
      properties:
        median:
          description: Half of all tables have ended by then.
          type: integer
        p90:
          description: Nine tables in ten have.
          type: integer
        last_table:
          description: The median of the longest among `tables`.
          type: integer
      required:
      - median
      - p90
      - last_table
    PlanValue:
      type: object
      properties:
        table:
          type: number
        all:
          type: number
          description: Of every table, and the playoff.
        playoff:
          type: number
      required:
      - table
      - all
    PlannedTable:
      type: object
      properties:
        table:
          description: The table's label.
          type: string
        listed:
          description: The guest list names this table.
          type: boolean
        guests:
          description: Their names, in seat order.
          type: array
          items:
            type: string
      required:
      - table
      - listed
      - guests
    CreatedParty:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: playing, finished.'
          type: string
        all_final:
          description: Every table is final, and the playoff if there is one.
          type: boolean
        playoff:
          description: That game's id.
          type:
          - string
          - 'null'
        source:
          type: string
        rules:
          type: object
          additionalProperties: {}
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        prizes:
          description: Of one table.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeTerms'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Of the party and all its games. Null is never.
          type:
          - string
          - 'null'
        tables:
          description: 'In natural order: 2 before 10.'
          type: array
          items:
            $ref: '#/components/schemas/PartyTable'
        best:
          description: The ten best rolls that hold a 状元, best first.
          type: array
          items:
            $ref: '#/components/schemas/BestRoll'
        playoff_tables:
          description: The table of each playoff seat, from seat 1. Null is none.
          type: array
          items:
            type:
            - string
            - 'null'
          default: []
        run:
          description: It counts from 1, and goes up with each reset.
          type: integer
          default: 1
        revision:
          description: It goes up with each command and change of seats.
          type: integer
          default: 0
        table_size:
          description: A table with more `players` is overfull.
          type: integer
          default: 0
        places:
          description: The playoff's prizes, best first.
          type: array
          items:
            $ref: '#/components/schemas/Award'
          default: []
        sent:
          description: Null unless the tables chose the playoff's players.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Sent'
          - type: 'null'
          default: null
        logo:
          description: It names the present picture at `…/logo`.
          default: null
          type:
          - string
          - 'null'
        printed_address:
          default: null
          type:
          - string
          - 'null'
        shown_address:
          default: null
          type:
          - string
          - 'null'
        tokens:
          $ref: '#/components/schemas/PartyTokens'
      required:
      - id
      - title
      - status
      - all_final
      - playoff
      - source
      - rules
      - timer
      - prizes
      - created_at
      - expires_at
      - tables
      - best
      - tokens
    PrizeTerms:
      type: object
      properties:
        count:
          type: integer
        name:
          type:
          - string
          - 'null'
        value:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - number
          - 'null'
      required:
      - count
      - name
      - value
    PartyTable:
      type: object
      properties:
        table:
          description: The table's label.
          type: string
        game:
          description: The id of the table's game.
          type: string
        players:
          description: Those present.
          type: integer
        status:
          description: 'Today one of: playing, finished.'
          type: string
        final:
          type: boolean
        seq:
          type: integer
        round:
          type: integer
        last_round:
          description: The game is known to end with this round or lap.
          type: boolean
        prizes_left:
          type: integer
        prizes_total:
          type: integer
        last_move_at:
          description: Of the latest roll, skip, undo or correction.
          type:
          - string
          - 'null'
        champion:
          description: Its best roll that holds a 状元.
          anyOf:
          - $ref: '#/components/schemas/TableChampion'
          - type: 'null'
        timer_state:
          description: 'Null without a timer. It rests after a lap of time-outs, and the host may pause
            it. Today one of: idle, running, resting, paused.'
          default: null
          type:
          - string
          - 'null'
      required:
      - table
      - game
      - players
      - status
      - final
      - seq
      - round
      - last_round
      - prizes_left
      - prizes_total
      - last_move_at
      - champion
    TableChampion:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        dice:
          type: array
          items:
            type: integer
        pattern:
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: In Chinese.
          type: string
        seq:
          type: integer
      required:
      - seat
      - name
      - ref
      - dice
      - pattern
      - pattern_name
      - seq
    BestRoll:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        dice:
          type: array
          items:
            type: integer
        pattern:
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: In Chinese.
          type: string
        seq:
          type: integer
        table:
          description: The table's label.
          type: string
        game:
          description: The id of the table's game.
          type: string
        at:
          description: RFC 3339, in UTC.
          type: string
      required:
      - seat
      - name
      - ref
      - dice
      - pattern
      - pattern_name
      - seq
      - table
      - game
      - at
    Award:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        value:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - number
          - 'null'
      required:
      - name
      - value
    Sent:
      type: object
      properties:
        table:
          description: The table's label.
          type: string
        seq:
          description: The table's, when the playoff was made.
          type: integer
        seat:
          description: Null if the table sent nobody.
          type:
          - integer
          - 'null'
        by:
          description: 'Today one of: champion, prizes.'
          type:
          - string
          - 'null'
      required:
      - table
      - seq
      - seat
      - by
    PartyTokens:
      type: object
      properties:
        organiser:
          type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableTokens'
        code:
          description: '`POST /codes` exchanges it for the token.'
          type: string
      required:
      - organiser
      - tables
      - code
    TableTokens:
      type: object
      properties:
        table:
          description: The table's label.
          type: string
        game:
          description: The id of the table's game.
          type: string
        host:
          description: The captain's.
          type: string
        invite:
          type: string
        code:
          description: '`POST /codes` exchanges it for the token.'
          type: string
      required:
      - table
      - game
      - host
      - invite
      - code
    Party:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: playing, finished.'
          type: string
        all_final:
          description: Every table is final, and the playoff if there is one.
          type: boolean
        playoff:
          description: That game's id.
          type:
          - string
          - 'null'
        source:
          type: string
        rules:
          type: object
          additionalProperties: {}
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        prizes:
          description: Of one table.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeTerms'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Of the party and all its games. Null is never.
          type:
          - string
          - 'null'
        tables:
          description: 'In natural order: 2 before 10.'
          type: array
          items:
            $ref: '#/components/schemas/PartyTable'
        best:
          description: The ten best rolls that hold a 状元, best first.
          type: array
          items:
            $ref: '#/components/schemas/BestRoll'
        playoff_tables:
          description: The table of each playoff seat, from seat 1. Null is none.
          type: array
          items:
            type:
            - string
            - 'null'
          default: []
        run:
          description: It counts from 1, and goes up with each reset.
          type: integer
          default: 1
        revision:
          description: It goes up with each command and change of seats.
          type: integer
          default: 0
        table_size:
          description: A table with more `players` is overfull.
          type: integer
          default: 0
        places:
          description: The playoff's prizes, best first.
          type: array
          items:
            $ref: '#/components/schemas/Award'
          default: []
        sent:
          description: Null unless the tables chose the playoff's players.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Sent'
          - type: 'null'
          default: null
        logo:
          description: It names the present picture at `…/logo`.
          default: null
          type:
          - string
          - 'null'
        printed_address:
          default: null
          type:
          - string
          - 'null'
        shown_address:
          default: null
          type:
          - string
          - 'null'
        tokens:
          $ref: '#/components/schemas/PartyTokens'
          description: 'Only in: a 201.'
      required:
      - id
      - title
      - status
      - all_final
      - playoff
      - source
      - rules
      - timer
      - prizes
      - created_at
      - expires_at
      - tables
      - best
    Guests:
      type: object
      properties:
        guests:
          type: array
          items:
            $ref: '#/components/schemas/Guest'
      required:
      - guests
      title: GuestList
    Guest:
      description: The fields after `game` are only for the organiser.
      type: object
      properties:
        name:
          type: string
        group:
          description: The public gets it only to tell namesakes apart.
          type:
          - string
          - 'null'
        table:
          description: Empty, as is `game`, for one seated only at the playoff.
          type: string
        game:
          description: The id of the table's game.
          type: string
        ref:
          type: string
        seat:
          type: integer
        away:
          type: boolean
        walk_in:
          description: A table seated them, not the list.
          type: boolean
        matches:
          description: The refs of listed guests who have this walk-in's name.
          type: array
          items:
            type: string
        prizes:
          type: object
          additionalProperties:
            type: integer
        playoff:
          anyOf:
          - $ref: '#/components/schemas/PlayoffWin'
          - type: 'null'
        more_playoff:
          description: Further places, after a merge of two finalists.
          type: array
          items:
            $ref: '#/components/schemas/PlayoffWin'
        value:
          type: number
        collected_at:
          description: When the prizes were ticked off as handed over.
          type:
          - string
          - 'null'
        collected_prizes:
          description: What the guest had won by then.
          anyOf:
          - type: object
            additionalProperties:
              type: integer
          - type: 'null'
        changed_since_collected:
          type: boolean
      required:
      - name
      - group
      - table
      - game
    PlayoffWin:
      type: object
      properties:
        place:
          type: integer
        name:
          type:
          - string
          - 'null'
        value:
          type:
          - number
          - 'null'
      required:
      - place
      - name
      - value
    ListedNames:
      type: object
      properties:
        names:
          description: Those that a guest has, as they were sent.
          type: array
          items:
            type: string
      required:
      - names
    Access:
      type: object
      properties:
        party:
          type: string
        game:
          description: Null for the organiser.
          type:
          - string
          - 'null'
        token:
          type: string
      required:
      - party
      - game
      - token
    PartySetup:
      description: '`POST /parties` takes this as it is.'
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        guests:
          type: array
          items:
            $ref: '#/components/schemas/ListedGuest'
        table_size:
          type: integer
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeTerms'
        rules:
          type: object
          additionalProperties: {}
        source:
          type: string
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        places:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Award'
          - type: 'null'
        logo:
          description: In base64.
          anyOf:
          - type: string
            contentEncoding: base64
          - type: 'null'
      required:
      - title
      - guests
      - table_size
      - prizes
      - rules
      - source
      - timer
      - places
      - logo
    ListedGuest:
      type: object
      properties:
        name:
          type: string
        ref:
          type: string
        group:
          type:
          - string
          - 'null'
        table:
          type:
          - string
          - 'null'
      required:
      - name
      - ref
      - group
      - table
    Finalists:
      type: object
      properties:
        finalists:
          type: array
          items:
            $ref: '#/components/schemas/Finalist'
      required:
      - finalists
      title: FinalistList
    Finalist:
      type: object
      properties:
        name:
          type: string
        ref:
          type: string
        table:
          description: The table's label.
          type: string
        by:
          description: 'Today one of: champion, prizes.'
          type: string
        away:
          type: boolean
        in_playoff:
          description: Null while there is no playoff.
          type:
          - boolean
          - 'null'
      required:
      - name
      - ref
      - table
      - by
      - away
      - in_playoff
    PartyResults:
      type: object
      properties:
        all_final:
          description: Every table is final, and the playoff if there is one.
          type: boolean
        guests:
          description: Table by table, in seat order.
          type: array
          items:
            $ref: '#/components/schemas/SheetGuest'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/SheetGroup'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/SheetTable'
        value_won:
          type: number
        value_left:
          type: number
          description: With `value_won`, it is all that was bought.
        run:
          type: integer
        not_in_playoff:
          description: A table would now send these.
          type: array
          items:
            $ref: '#/components/schemas/Finalist'
      required:
      - all_final
      - guests
      - groups
      - tables
      - value_won
      - value_left
      - run
      - not_in_playoff
    SheetGuest:
      type: object
      properties:
        ref:
          type: string
        name:
          type: string
        group:
          type:
          - string
          - 'null'
        table:
          description: The latest. Null for one seated only at the playoff.
          type:
          - string
          - 'null'
        game:
          type:
          - string
          - 'null'
        seat:
          type:
          - integer
          - 'null'
        away:
          type: boolean
        prizes:
          type: object
          additionalProperties:
            type: integer
        playoff:
          description: Null without a prize there.
          anyOf:
          - $ref: '#/components/schemas/PlayoffWin'
          - type: 'null'
        value:
          type: number
        walk_in:
          type: boolean
        more_playoff:
          description: Further places, after a merge of two finalists.
          type: array
          items:
            $ref: '#/components/schemas/PlayoffWin'
        collected_at:
          description: When the prizes were ticked off as handed over.
          type:
          - string
          - 'null'
        collected_prizes:
          description: What the guest had won by then.
          anyOf:
          - type: object
            additionalProperties:
              type: integer
          - type: 'null'
        changed_since_collected:
          type: boolean
      required:
      - ref
      - name
      - group
      - table
      - game
      - seat
      - away
      - prizes
      - playoff
      - value
      - walk_in
      - more_playoff
      - collected_at
      - collected_prizes
      - changed_since_collected
    SheetGroup:
      type: object
      properties:
        group:
          description: Null for the guests who have none.
          type:
          - string
          - 'null'
        guests:
          type: integer
        value:
          type: number
      required:
      - group
      - guests
      - value
    SheetTable:
      type: object
      properties:
        table:
          description: The table's label.
          type: string
        value:
          type: number
          description: Of what was won there.
        left:
          type: object
          additionalProperties:
            type: integer
      required:
      - table
      - value
      - left
    PartyAfterCommand:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: playing, finished.'
          type: string
        all_final:
          description: Every table is final, and the playoff if there is one.
          type: boolean
        playoff:
          description: That game's id.
          type:
          - string
          - 'null'
        source:
          type: string
        rules:
          type: object
          additionalProperties: {}
        timer:
          anyOf:
          - $ref: '#/components/schemas/Timer'
          - type: 'null'
        prizes:
          description: Of one table.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeTerms'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Of the party and all its games. Null is never.
          type:
          - string
          - 'null'
        tables:
          description: 'In natural order: 2 before 10.'
          type: array
          items:
            $ref: '#/components/schemas/PartyTable'
        best:
          description: The ten best rolls that hold a 状元, best first.
          type: array
          items:
            $ref: '#/components/schemas/BestRoll'
        playoff_tables:
          description: The table of each playoff seat, from seat 1. Null is none.
          type: array
          items:
            type:
            - string
            - 'null'
          default: []
        run:
          description: It counts from 1, and goes up with each reset.
          type: integer
          default: 1
        revision:
          description: It goes up with each command and change of seats.
          type: integer
          default: 0
        table_size:
          description: A table with more `players` is overfull.
          type: integer
          default: 0
        places:
          description: The playoff's prizes, best first.
          type: array
          items:
            $ref: '#/components/schemas/Award'
          default: []
        sent:
          description: Null unless the tables chose the playoff's players.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Sent'
          - type: 'null'
          default: null
        logo:
          description: It names the present picture at `…/logo`.
          default: null
          type:
          - string
          - 'null'
        printed_address:
          default: null
          type:
          - string
          - 'null'
        shown_address:
          default: null
          type:
          - string
          - 'null'
        refused:
          description: The tables that were passed over.
          type: array
          items:
            $ref: '#/components/schemas/TableRefusal'
        guest:
          description: After a command about one guest. Null in a repeat, if that ref has gone since.
          anyOf:
          - $ref: '#/components/schemas/Guest'
          - type: 'null'
        guests:
          description: After a list of latecomers.
          type: array
          items:
            $ref: '#/components/schemas/Guest'
        collected_before:
          description: 'After `collect`: the time of the tick that the guest had already.'
          type: string
      required:
      - id
      - title
      - status
      - all_final
      - playoff
      - source
      - rules
      - timer
      - prizes
      - created_at
      - expires_at
      - tables
      - best
      - refused
    TableRefusal:
      type: object
      properties:
        table:
          description: The table's label.
          type: string
        code:
          type: string
        detail:
          type: string
      required:
      - table
      - code
      - detail
    CreatedCampaign:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: waiting, playing, finished.'
          type: string
        final:
          description: '`/end` has fixed the ranking and revealed the seed.'
          type: boolean
        seq:
          description: The number of events so far.
          type: integer
        source:
          description: 'Today one of: server, seeded.'
          type: string
        fairness:
          $ref: '#/components/schemas/Fairness'
        rules:
          type: object
          additionalProperties: {}
        starts_at:
          description: RFC 3339, in UTC.
          type: string
        ends_at:
          description: Null is never.
          type:
          - string
          - 'null'
        timezone:
          type: string
        rolls_per_day:
          type: integer
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CampaignStock'
        points:
          type: object
          additionalProperties:
            type: integer
        ranks:
          type: array
          items:
            $ref: '#/components/schemas/RankPrize'
        opening:
          $ref: '#/components/schemas/CampaignOpening'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Null is never.
          type:
          - string
          - 'null'
        now:
          description: The time by the one clock that decides the status and the day.
          type: string
        tokens:
          $ref: '#/components/schemas/CampaignTokens'
      required:
      - id
      - title
      - status
      - final
      - seq
      - source
      - fairness
      - rules
      - starts_at
      - ends_at
      - timezone
      - rolls_per_day
      - prizes
      - points
      - ranks
      - opening
      - created_at
      - expires_at
      - now
      - tokens
    CampaignStock:
      type: object
      properties:
        count:
          type: integer
        name:
          type:
          - string
          - 'null'
        value:
          description: Null except to the operator.
          type:
          - number
          - 'null'
        per_day:
          type:
          - integer
          - 'null'
        per_player:
          type:
          - integer
          - 'null'
        won:
          type: integer
        left:
          type: integer
        left_today:
          description: What `per_day` still lets today give, at most `left`.
          type: integer
      required:
      - count
      - name
      - value
      - per_day
      - per_player
      - won
      - left
      - left_today
    RankPrize:
      type: object
      properties:
        to:
          type: integer
        name:
          type:
          - string
          - 'null'
        value:
          description: Null except to the operator.
          type:
          - number
          - 'null'
      required:
      - to
      - name
      - value
    CampaignOpening:
      description: What the log has changed, as it was at the creation.
      type: object
      properties:
        ends_at:
          type:
          - string
          - 'null'
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/OpeningStock'
      required:
      - ends_at
      - prizes
    OpeningStock:
      type: object
      properties:
        count:
          type: integer
        name:
          type:
          - string
          - 'null'
      required:
      - count
      - name
    CampaignTokens:
      type: object
      properties:
        operator:
          type: string
        counter:
          description: It only looks up and redeems vouchers.
          type: string
      required:
      - operator
      - counter
    Campaign:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        status:
          description: 'Today one of: waiting, playing, finished.'
          type: string
        final:
          description: '`/end` has fixed the ranking and revealed the seed.'
          type: boolean
        seq:
          description: The number of events so far.
          type: integer
        source:
          description: 'Today one of: server, seeded.'
          type: string
        fairness:
          $ref: '#/components/schemas/Fairness'
        rules:
          type: object
          additionalProperties: {}
        starts_at:
          description: RFC 3339, in UTC.
          type: string
        ends_at:
          description: Null is never.
          type:
          - string
          - 'null'
        timezone:
          type: string
        rolls_per_day:
          type: integer
        prizes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CampaignStock'
        points:
          type: object
          additionalProperties:
            type: integer
        ranks:
          type: array
          items:
            $ref: '#/components/schemas/RankPrize'
        opening:
          $ref: '#/components/schemas/CampaignOpening'
        created_at:
          description: RFC 3339, in UTC.
          type: string
        expires_at:
          description: Null is never.
          type:
          - string
          - 'null'
        now:
          description: The time by the one clock that decides the status and the day.
          type: string
        tokens:
          $ref: '#/components/schemas/CampaignTokens'
          description: 'Only in: a 201.'
      required:
      - id
      - title
      - status
      - final
      - seq
      - source
      - fairness
      - rules
      - starts_at
      - ends_at
      - timezone
      - rolls_per_day
      - prizes
      - points
      - ranks
      - opening
      - created_at
      - expires_at
      - now
    CampaignResults:
      type: object
      properties:
        seq:
          description: The ranking is as it was after this event.
          type: integer
        final:
          type: boolean
        total_players:
          description: It counts those who are ranked.
          type: integer
        players:
          description: In rank order.
          type: array
          items:
            $ref: '#/components/schemas/RankedPlayer'
      required:
      - seq
      - final
      - total_players
      - players
    RankedPlayer:
      type: object
      properties:
        rank:
          type: integer
        player:
          description: Null except to the operator.
          type:
          - string
          - 'null'
        player_id:
          description: 16 hex digits, which tell nothing of `player`.
          type: string
        name:
          description: Null if none was given, and to the public after a ban.
          type:
          - string
          - 'null'
        points:
          type: integer
        rolls:
          type: integer
      required:
      - rank
      - player
      - player_id
      - name
      - points
      - rolls
    CampaignView:
      type: object
      properties:
        campaign:
          $ref: '#/components/schemas/Campaign'
        results:
          $ref: '#/components/schemas/CampaignResults'
        wins:
          description: The latest rolls that won a prize, newest first.
          type: array
          items:
            $ref: '#/components/schemas/CampaignEvent'
      required:
      - campaign
      - results
      - wins
    CampaignEvent:
      type: object
      properties:
        seq:
          type: integer
        type:
          description: 'Today one of: roll, grant, ban, redeem, restock, change, end.'
          type: string
        at:
          description: RFC 3339, in UTC.
          type: string
        message:
          type: string
        player:
          description: 'Only in: roll, grant, ban, redeem.'
          type:
          - string
          - 'null'
        player_id:
          description: 'Only in: roll, grant, ban, redeem.'
          type: string
        name:
          description: 'Only in: roll, grant, ban, redeem.'
          type:
          - string
          - 'null'
        number:
          description: 'In a roll: it counts the player''s from 1.'
          type: integer
        salt:
          description: 'Only in: roll.'
          type:
          - string
          - 'null'
        dice:
          description: 'Only in: roll.'
          type: array
          items:
            type: integer
        pattern:
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: In Chinese.
          type: string
        tier:
          description: 'Only in: roll, restock.'
          type:
          - string
          - 'null'
        outcome:
          description: 'Only in: roll. Today one of: nothing, exhausted, capped, won.'
          type: string
        points:
          description: 'Only in: roll.'
          type: integer
        prize:
          description: 'Only in: roll, redeem.'
          anyOf:
          - $ref: '#/components/schemas/CampaignPrize'
          - type: 'null'
        total_points:
          description: 'Only in: roll.'
          type: integer
        rolls_left:
          description: 'Only in: roll, grant.'
          type: integer
        rolls:
          description: 'Only in: grant.'
          type: integer
        banned:
          description: 'Only in: ban.'
          type: boolean
        add:
          description: 'Only in: restock.'
          type: integer
        count:
          description: 'Only in: restock.'
          type: integer
        title:
          description: 'Only in: change.'
          type:
          - string
          - 'null'
        ends_at:
          description: 'Only in: change.'
          type:
          - string
          - 'null'
        prizes:
          description: 'Only in: change.'
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PrizeName'
        ranks:
          description: 'Only in: change.'
          type: array
          items:
            $ref: '#/components/schemas/RankPrize'
      required:
      - seq
      - type
      - at
      - message
    CampaignPrize:
      type: object
      properties:
        tier:
          description: 'Today one of: zhuangyuan, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        rank:
          description: It is set, in place of `tier`, for a final rank's prize.
          type:
          - integer
          - 'null'
        name:
          type:
          - string
          - 'null'
        value:
          description: Null except to the operator.
          type:
          - number
          - 'null'
        voucher:
          description: Null except to the operator.
          type:
          - string
          - 'null'
      required:
      - tier
      - rank
      - name
      - value
      - voucher
    PrizeName:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        value:
          description: Null except to the operator.
          type:
          - number
          - 'null'
      required:
      - name
      - value
    CampaignEventPage:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/CampaignEvent'
        next_after:
          type: integer
        has_more:
          type: boolean
      required:
      - events
      - next_after
      - has_more
    CampaignPlayer:
      type: object
      properties:
        player:
          type: string
        player_id:
          description: 16 hex digits, which tell nothing of `player`.
          type: string
        name:
          type:
          - string
          - 'null'
        rolls_left:
          type: integer
        rolls:
          type: integer
        points:
          type: integer
        rank:
          description: Null with no points, and after a ban before the end.
          type:
          - integer
          - 'null'
        banned:
          type: boolean
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/HeldPrize'
      required:
      - player
      - player_id
      - name
      - rolls_left
      - rolls
      - points
      - rank
      - banned
      - prizes
    HeldPrize:
      type: object
      properties:
        tier:
          description: 'Today one of: zhuangyuan, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        rank:
          description: It is set, in place of `tier`, for a final rank's prize.
          type:
          - integer
          - 'null'
        name:
          type:
          - string
          - 'null'
        value:
          description: Null except to the operator.
          type:
          - number
          - 'null'
        voucher:
          description: Null except to the operator.
          type:
          - string
          - 'null'
        redeemed_at:
          description: Null until the prize has been handed over.
          type:
          - string
          - 'null'
      required:
      - tier
      - rank
      - name
      - value
      - voucher
      - redeemed_at
    Voucher:
      type: object
      properties:
        prize:
          $ref: '#/components/schemas/CampaignPrize'
        player_id:
          description: 16 hex digits, which tell nothing of `player`.
          type: string
        name:
          description: Null if none was given, and to the public after a ban.
          type:
          - string
          - 'null'
        suspended:
          description: Its winner is banned.
          type: boolean
        redeemed_at:
          description: Null until the prize has been handed over.
          type:
          - string
          - 'null'
      required:
      - prize
      - player_id
      - name
      - suspended
      - redeemed_at
    Rulebooks:
      type: object
      properties:
        bobing:
          $ref: '#/components/schemas/Rulebook'
        zhajinhua:
          $ref: '#/components/schemas/Rulebook'
        playoff:
          $ref: '#/components/schemas/Rulebook'
        sanzhang:
          $ref: '#/components/schemas/Rulebook'
      required:
      - bobing
      - zhajinhua
      - playoff
      - sanzhang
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
        results:
          description: The names of the patterns or categories.
          type: array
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
        tiers:
          type: array
          items:
            $ref: '#/components/schemas/Tier'
          description: 'Only in: Bo Bing.'
        betting:
          type: array
          items:
            $ref: '#/components/schemas/BettingOption'
          description: 'Only in: sanzhang.'
      required:
      - name
      - description
      - min_players
      - max_players
      - results
      - presets
      - options
    NamedValue:
      type: object
      properties:
        value: {}
        name:
          type: string
      required:
      - value
      - name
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
          description: The number of possible rolls or hands.
          type: integer
        odds:
          description: Best first, counted exactly.
          type: array
          items:
            $ref: '#/components/schemas/Odds'
      required:
      - preset
      - name
      - description
      - rules
      - out_of
      - odds
    Odds:
      type: object
      properties:
        result:
          description: One of the rulebook's `results`; null for none.
          type:
          - string
          - 'null'
        count:
          type: integer
        probability:
          type: number
      required:
      - result
      - count
      - probability
    Option:
      type: object
      properties:
        option:
          type: string
        kind:
          description: 'Today one of: choice, flag, set, ranking, number.'
          type: string
        name:
          type: string
        description:
          type: string
        values:
          type: array
          items:
            $ref: '#/components/schemas/NamedValue'
      required:
      - option
      - kind
      - name
      - description
      - values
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
          description: The address to put in shared links, if one is set.
          type:
          - string
          - 'null'
        needs_api_key:
          type: boolean
        heartbeat_seconds:
          description: The longest that a live stream is silent.
          type: number
        network_urls:
          description: Where phones can now reach this computer. Only a caller on it is told.
          type: array
          items:
            type: string
          default: []
      required:
      - version
      - public_url
      - needs_api_key
      - heartbeat_seconds
    QrCode:
      type: object
      properties:
        rows:
          description: A 1 is a dark module. Draw a light margin of four around them.
          type: array
          items:
            type: string
      required:
      - rows
    Problem:
      description: RFC 9457. A 4xx changes nothing.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          description: 'Today one of: malformed_json, bad_request, unauthorized, forbidden, not_found,
            method_not_allowed, request_timeout, not_your_turn, stale_seq, stale_run, game_over, nothing_to_undo,
            move_not_allowed, seat_taken, player_banned, no_rolls_left, already_redeemed, too_large, invalid_request,
            idempotency_mismatch, rate_limited, internal_error, store_unavailable, busy, unknown_format.'
          type: string
        detail:
          description: The cause and the way out, in the caller's language.
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        tables:
          description: Those of a party that are not ready.
          type: array
          items:
            type: string
        redeemed_at:
          description: With `already_redeemed`.
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Fault:
      type: object
      properties:
        pointer:
          description: A JSON pointer into the body, or / and a parameter's name.
          type: string
        detail:
          type: string
      required:
      - pointer
      - detail
    Turn:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        round:
          type: integer
        prompt:
          type: string
        last_round:
          description: The game is known to end with this round or lap.
          type: boolean
          default: false
        deadline:
          description: 'In the game: when the timer moves.'
          type:
          - string
          - 'null'
        roll_off:
          description: 'Only in: playoff. Each roll-off counts as a further round.'
          type: boolean
        for_place:
          description: 'Only in: playoff. The place that the roll-off is for; null outside one.'
          type:
          - integer
          - 'null'
      required:
      - seat
      - name
      - ref
      - round
      - prompt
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
          description: Still in the pool.
          type: integer
        value:
          description: The price of one. Null in a protected game except to its host, and at a party except
            to the organiser.
          default: null
          type:
          - number
          - 'null'
      required:
      - name
      - total
      - left
    Transfer:
      type: object
      properties:
        tier:
          description: 'Today one of: zhuangyuan, duitang, sanhong, sijin, erju, yixiu.'
          type: string
        count:
          type: integer
        from:
          description: A seat, or null for the pool.
          type:
          - integer
          - 'null'
        to:
          description: A seat, or null for the pool.
          type:
          - integer
          - 'null'
      required:
      - tier
      - count
      - from
      - to
    Champion:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        dice:
          type: array
          items:
            type: integer
        pattern:
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: In Chinese.
          type: string
        seq:
          type: integer
        rank:
          description: 1 is the best.
          type: integer
          default: 1
      required:
      - seat
      - name
      - ref
      - dice
      - pattern
      - pattern_name
      - seq
    Tier:
      type: object
      properties:
        tier:
          description: 'Today one of: zhuangyuan, duitang, sanhong, sijin, erju, yixiu.'
          type: string
        name:
          type: string
        chinese_name:
          type: string
        standard:
          type: integer
        most:
          type: integer
      required:
      - tier
      - name
      - chinese_name
      - standard
      - most
    LastDeal:
      type: object
      properties:
        hands:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        winners:
          type: array
          items:
            type: integer
        special_235:
          description: A 2-3-5 beat three of a kind.
          type: boolean
        message:
          type: string
        seq:
          type: integer
      required:
      - hands
      - winners
      - special_235
      - message
      - seq
    Throw:
      type: object
      properties:
        seq:
          type: integer
        dice:
          description: Null for a roll that was entered by its pattern.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        pattern:
          description: 'Null for none. Today one of: liubeihong, biandijin, liubeihei, wuhong, wuzi, chajinhua,
            sihong, duitang, sanhong, sijin, erju, yixiu.'
          type:
          - string
          - 'null'
        pattern_name:
          description: In Chinese.
          type: string
      required:
      - seq
      - dice
      - pattern
      - pattern_name
    RollOff:
      type: object
      properties:
        place:
          type: integer
        players:
          description: In turn order.
          type: array
          items:
            $ref: '#/components/schemas/Contender'
      required:
      - place
      - players
    Contender:
      type: object
      properties:
        seat:
          description: The player's permanent number.
          type: integer
        name:
          type: string
        ref:
          description: Null in a protected game except to its host, and at a party except to the organiser.
          type:
          - string
          - 'null'
        done:
          description: It has had its turn in this roll-off.
          type: boolean
        roll:
          description: Null until then, and after a skip.
          anyOf:
          - $ref: '#/components/schemas/Throw'
          - type: 'null'
      required:
      - seat
      - name
      - ref
      - done
      - roll
    Betting:
      type: object
      properties:
        chips:
          type: integer
        ante:
          type: integer
        max_stake:
          type: integer
        seen_factor:
          type: integer
        blind_rounds:
          type: integer
        compare_from:
          type: integer
        compare_factor:
          type: integer
        max_rounds:
          type: integer
        bonus_trips:
          type: integer
        bonus_straight_flush:
          type: integer
      required:
      - chips
      - ante
      - max_stake
      - seen_factor
      - blind_rounds
      - compare_from
      - compare_factor
      - max_rounds
      - bonus_trips
      - bonus_straight_flush
    BettingHand:
      type: object
      properties:
        number:
          type: integer
        dealer:
          type: integer
        round:
          type: integer
        stake:
          type: integer
        pot:
          description: 0 once it is over.
          type: integer
        over:
          type: boolean
        winners:
          description: In the hand's order.
          type: array
          items:
            type: integer
        win:
          description: How the hand was won, once it has been.
          anyOf:
          - $ref: '#/components/schemas/Win'
          - type: 'null'
        seats:
          description: Those dealt in, in the hand's order.
          type: array
          items:
            $ref: '#/components/schemas/SeatInHand'
        actions:
          description: Exactly what this caller may `act` now.
          type: array
          items:
            $ref: '#/components/schemas/OpenAction'
      required:
      - number
      - dealer
      - round
      - stake
      - pot
      - over
      - winners
      - win
      - seats
      - actions
    Win:
      type: object
      properties:
        by:
          description: 'Today one of: folds, compare, all_in, showdown.'
          type: string
        pot:
          type: integer
        category:
          description: 'Null unless the cards are shown. Today one of: trips, straight_flush, flush, straight,
            pair, high_card.'
          type:
          - string
          - 'null'
        special_235:
          description: A 2-3-5 beat three of a kind, among the hands shown.
          type: boolean
        bonus:
          description: Due from each other seat dealt in.
          type: integer
      required:
      - by
      - pot
      - category
      - special_235
      - bonus
    SeatInHand:
      type: object
      properties:
        seat:
          type: integer
        state:
          description: 'Today one of: blind, seen, folded, lost.'
          type: string
        paid:
          description: Into this pot.
          type: integer
        cards:
          description: Null unless the caller may see them.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        category:
          description: 'Null unless the cards are shown. Today one of: trips, straight_flush, flush, straight,
            pair, high_card.'
          type:
          - string
          - 'null'
      required:
      - seat
      - state
      - paid
      - cards
      - category
    OpenAction:
      type: object
      properties:
        action:
          description: 'Today one of: call, raise, compare, all_in, look, fold.'
          type: string
        price:
          type: integer
        min:
          description: Of a raise's `stake`.
          type: integer
        max:
          description: The highest that the seat can pay for.
          type: integer
        with:
          description: The seats to compare with.
          type: array
          items:
            type: integer
      required:
      - action
    Agreement:
      description: The seats that were ever dealt in, by whether they have agreed to publish the seed.
      type: object
      properties:
        agreed:
          type: array
          items:
            type: integer
        waiting_for:
          description: Empty once the seed is out.
          type: array
          items:
            type: integer
      required:
      - agreed
      - waiting_for
    NextDeal:
      type: object
      properties:
        possible:
          description: Whether a deal would be taken now.
          type: boolean
        seats:
          description: The seats that it would deal in, lowest first.
          type: array
          items:
            type: integer
      required:
      - possible
      - seats
    SittingOut:
      type: object
      properties:
        seat:
          type: integer
        timed_out:
          description: The timer sat it out.
          type: boolean
      required:
      - seat
      - timed_out
    Payment:
      type: object
      properties:
        amount:
          type: integer
        from:
          description: A seat, `pot` or `bank`.
          type:
          - integer
          - string
        to:
          description: A seat, `pot` or `bank`.
          type:
          - integer
          - string
      required:
      - amount
      - from
      - to
    ShownHand:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
      required:
      - seat
      - cards
    BettingOption:
      type: object
      properties:
        option:
          type: string
        name:
          type: string
        description:
          type: string
        default:
          type: integer
        min:
          type: integer
        max:
          type: integer
      required:
      - option
      - name
      - description
      - default
      - min
      - max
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
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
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
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
      required:
      - count
    NewPrizes:
      type: object
      properties:
        zhuangyuan:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 100
          - $ref: '#/components/schemas/NewTopPrize'
        duitang:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        sanhong:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        sijin:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        erju:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/NewPrize'
        yixiu:
          oneOf:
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
          minItems: 0
          maxItems: 7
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
          minItems: 0
          maxItems: 3
          items:
            type: string
            enum:
            - sijin
            - wuzi
            - chajinhua
        two_triples:
          type: boolean
        take_back:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            enum:
            - duitang
            - sanhong
            - sijin
            - erju
            - yixiu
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
    NewTimer:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 86400
        then:
          type: string
          enum:
          - roll
          - skip
          description: By default, `"roll"`.
      required:
      - seconds
    NewBoBingGame:
      type: object
      properties:
        players:
          description: A count, or the players in turn order. Only a lobby may do without.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: array
            minItems: 0
            maxItems: 100
            items:
              anyOf:
              - type: string
                minLength: 1
                maxLength: 64
                description: Without one, the seat reads "Player 1" or "1号玩家".
              - $ref: '#/components/schemas/NewPlayer'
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
          - bobing
          description: By default, `"bobing"`.
        prizes:
          description: Without it, the standard 1, 2, 4, 8, 16 and 32.
          $ref: '#/components/schemas/NewPrizes'
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
        lobby:
          type: boolean
          description: A protected game that waits for `/start`, and at which guests seat themselves.
        timer:
          description: How long a turn may take, and what then. A number is `seconds`.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 86400
          - $ref: '#/components/schemas/NewTimer'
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
          minItems: 0
          maxItems: 6
          items:
            type: string
            enum:
            - trips
            - straight_flush
            - flush
            - straight
            - pair
            - high_card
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
        players:
          description: A count, or the players in turn order. Only a lobby may do without.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 17
          - type: array
            minItems: 0
            maxItems: 17
            items:
              anyOf:
              - type: string
                minLength: 1
                maxLength: 64
                description: Without one, the seat reads "Player 1" or "1号玩家".
              - $ref: '#/components/schemas/NewPlayer'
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
        deals:
          type: integer
          minimum: 1
          maximum: 10000
          description: End after this many. Without it, play until `/end`.
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - common
            - teen_patti
            - three_card_poker
          - $ref: '#/components/schemas/ZhaJinHuaRules'
        lobby:
          type: boolean
          description: A protected game that waits for `/start`, and at which guests seat themselves.
      required:
      - game
    NewAward:
      type: object
      properties:
        name:
          type: string
          minLength: 0
          maxLength: 64
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
    NewPlayoffGame:
      type: object
      properties:
        players:
          description: A count, or the players in turn order. Only a lobby may do without.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 300
          - type: array
            minItems: 0
            maxItems: 300
            items:
              anyOf:
              - type: string
                minLength: 1
                maxLength: 64
                description: Without one, the seat reads "Player 1" or "1号玩家".
              - $ref: '#/components/schemas/NewPlayer'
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
        places:
          type: array
          minItems: 1
          maxItems: 300
          description: 'The prize for each place, best first: no more than the seats. Without it, one.'
          items:
            oneOf:
            - type: string
              minLength: 0
              maxLength: 64
            - $ref: '#/components/schemas/NewAward'
        rolls:
          type: integer
          minimum: 1
          maximum: 10
          description: The rounds before any roll-off. By default, `3`.
        until_champion:
          type: boolean
          description: Further whole rounds follow until somebody has had a champion roll. By default,
            `false`.
        game:
          type: string
          enum:
          - playoff
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
        lobby:
          type: boolean
          description: A protected game that waits for `/start`, and at which guests seat themselves.
        timer:
          description: How long a turn may take, and what then. A number is `seconds`.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 86400
          - $ref: '#/components/schemas/NewTimer'
      required:
      - game
    NewBetting:
      type: object
      properties:
        chips:
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          type: integer
          minimum: 1
          maximum: 1000000000
        max_stake:
          type: integer
          minimum: 1
          maximum: 1000000000
        seen_factor:
          type: integer
          minimum: 1
          maximum: 5
        blind_rounds:
          type: integer
          minimum: 0
          maximum: 99
        compare_from:
          type: integer
          minimum: 1
          maximum: 100
        compare_factor:
          type: integer
          minimum: 1
          maximum: 2
        max_rounds:
          type: integer
          minimum: 1
          maximum: 100
        bonus_trips:
          type: integer
          minimum: 0
          maximum: 1000000000
        bonus_straight_flush:
          type: integer
          minimum: 0
          maximum: 1000000000
    NewFoldTimer:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 86400
        then:
          type: string
          enum:
          - fold
          description: By default, `"fold"`.
      required:
      - seconds
    NewSanZhangGame:
      type: object
      properties:
        players:
          description: A count, or the players in turn order. Only a lobby may do without.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 17
          - type: array
            minItems: 0
            maxItems: 17
            items:
              anyOf:
              - type: string
                minLength: 1
                maxLength: 64
                description: Without one, the seat reads "Player 1" or "1号玩家".
              - $ref: '#/components/schemas/NewPlayer'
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
          - sanzhang
        deals:
          type: integer
          minimum: 1
          maximum: 10000
          description: End after this many. Without it, play until `/end`.
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - common
            - teen_patti
            - three_card_poker
          - $ref: '#/components/schemas/ZhaJinHuaRules'
        betting:
          description: Chips are a score, never money.
          $ref: '#/components/schemas/NewBetting'
        lobby:
          type: boolean
          description: A protected game that waits for `/start`, and at which guests seat themselves.
        timer:
          description: How long a turn may take, and what then. A number is `seconds`.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 86400
          - $ref: '#/components/schemas/NewFoldTimer'
      required:
      - game
    PlayRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        seat:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: 'In a game of turns: refuse unless it is this seat''s.'
        salt:
          type: string
          maxLength: 200
          description: Mixed into the draw, so that nobody knew the result beforehand.
        dice:
          description: The real dice, in a `table` game.
          oneOf:
          - type: array
            minItems: 6
            maxItems: 6
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
        pattern:
          type: string
          enum:
          - none
          - duitang
          - sanhong
          - sijin
          - erju
          - yixiu
          description: In place of `dice`, for any but a champion roll. Its Chinese name will do.
        fours:
          type: integer
          minimum: 0
          maximum: 2
          description: The 4s beside the pattern `sijin`. It is needed if `combos` has `sijin`.
        hands:
          type: array
          minItems: 1
          maxItems: 17
          description: 'The real hands, in a `table` card game: one for each seat present, lowest first.'
          items:
            oneOf:
            - type: string
            - type: array
              minItems: 3
              maxItems: 3
              items:
                type: string
        ref:
          type: string
          maxLength: 64
          description: That player's `ref`, in place of `seat`.
    AutoplayRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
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
    ReasonRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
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
    MoveRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
    TimerRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        paused:
          type: boolean
          description: Only the host may send true.
      required:
      - paused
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
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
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
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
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
        ref:
          type: string
          maxLength: 64
          description: An empty one takes it away.
    OrderRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        seats:
          type: array
          minItems: 1
          maxItems: 1000
          description: Every seat once.
          items:
            type: integer
            minimum: 1
            maximum: 2147483647
      required:
      - seats
    SkipRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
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
          description: 'In a game of turns: refuse unless it is this seat''s.'
        ref:
          type: string
          maxLength: 64
          description: That player's `ref`, in place of `seat`.
    CorrectRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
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
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Of a roll that still stands.
        dice:
          description: What really fell.
          oneOf:
          - type: array
            minItems: 6
            maxItems: 6
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
        pattern:
          type: string
          enum:
          - none
          - duitang
          - sanhong
          - sijin
          - erju
          - yixiu
          description: In place of `dice`, for any but a champion roll. Its Chinese name will do.
        fours:
          type: integer
          minimum: 0
          maximum: 2
          description: The 4s beside the pattern `sijin`. It is needed if `combos` has `sijin`.
        drop:
          type: boolean
          description: Take back for good the later moves that then no longer fit.
        preview:
          type: boolean
          description: Store nothing, and answer with the event as it would be.
      required:
      - seq
    LastRoundRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        cancel:
          type: boolean
          description: Lift the call.
    TopPrizeChange:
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
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
    PrizeChange:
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
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
    PrizeChanges:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        zhuangyuan:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 100
          - $ref: '#/components/schemas/TopPrizeChange'
        duitang:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        sanhong:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        sijin:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        erju:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        yixiu:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
    RollsToJudge:
      type: object
      properties:
        rolls:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            oneOf:
            - type: array
              minItems: 6
              maxItems: 6
              items:
                type: integer
                minimum: 1
                maximum: 6
            - type: string
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
      required:
      - rolls
    HandsToJudge:
      type: object
      properties:
        hands:
          type: array
          minItems: 1
          maxItems: 17
          description: Hands from one deck.
          items:
            oneOf:
            - type: string
            - type: array
              minItems: 3
              maxItems: 3
              items:
                type: string
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - common
            - teen_patti
            - three_card_poker
          - $ref: '#/components/schemas/ZhaJinHuaRules'
      required:
      - hands
    ActRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        action:
          type: string
          enum:
          - call
          - raise
          - compare
          - all_in
          - look
          - fold
        stake:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'For `raise`: the new stake.'
        with:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'For `compare`: another live seat.'
      required:
      - action
    TopUpRequest:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        if_seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Refuse unless the game's `seq` is this.
        amount:
          type: integer
          minimum: -1000000000
          maximum: 1000000000
          description: A negative one takes chips back.
      required:
      - amount
    NewGuest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        ref:
          type: string
          minLength: 0
          maxLength: 64
          description: Unique in the party. Without one, the guest is given one.
        group:
          type: string
          minLength: 0
          maxLength: 64
          description: A department, say. The sheet adds up each.
        table:
          description: A table's label, such as 3 or 主桌.
          oneOf:
          - type: string
            minLength: 0
            maxLength: 64
          - type: number
        row:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Ignored, so that the guests of `POST /rosters` fit as they are.
      required:
      - name
    PlanRequest:
      type: object
      properties:
        prizes:
          description: One table's. Without it, the standard 1, 2, 4, 8, 16 and 32.
          $ref: '#/components/schemas/NewPrizes'
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
        players:
          type: integer
          minimum: 1
          maximum: 100
          description: At each table. By default, `10`.
        tables:
          type: integer
          minimum: 1
          maximum: 300
          description: By default, `1`.
        guests:
          description: Those with no `table` fill further tables, in order and as evenly as can be.
          type: array
          minItems: 1
          maxItems: 5000
          items:
            oneOf:
            - type: string
              minLength: 1
              maxLength: 64
            - $ref: '#/components/schemas/NewGuest'
        places:
          type: array
          minItems: 1
          maxItems: 300
          description: The playoff's prizes, best first. They count as bought.
          items:
            oneOf:
            - type: string
              minLength: 0
              maxLength: 64
            - $ref: '#/components/schemas/NewAward'
        table_size:
          type: integer
          minimum: 1
          maximum: 100
          description: At most. By default, `10`.
        seconds_per_roll:
          description: With passing the bowl and handing out prizes. By default, `8`.
          type: number
          exclusiveMinimum: 0
          maximum: 3600
    NewParty:
      type: object
      properties:
        title:
          type: string
          minLength: 0
          maxLength: 200
        guests:
          description: Those with no `table` fill further tables, in order and as evenly as can be.
          type: array
          minItems: 1
          maxItems: 5000
          items:
            oneOf:
            - type: string
              minLength: 1
              maxLength: 64
            - $ref: '#/components/schemas/NewGuest'
        table_size:
          type: integer
          minimum: 1
          maximum: 100
          description: At most. By default, `10`.
        prizes:
          description: Without it, the standard 1, 2, 4, 8, 16 and 32.
          $ref: '#/components/schemas/NewPrizes'
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
        source:
          type: string
          enum:
          - server
          - table
          description: '`server` draws; at a `table`, real ones are typed in.'
        timer:
          description: How long a turn may take, and what then. A number is `seconds`.
          oneOf:
          - type: integer
            minimum: 1
            maximum: 86400
          - $ref: '#/components/schemas/NewTimer'
        places:
          type: array
          minItems: 1
          maxItems: 300
          description: The playoff's prizes, best first. They count as bought.
          items:
            oneOf:
            - type: string
              minLength: 0
              maxLength: 64
            - $ref: '#/components/schemas/NewAward'
        logo:
          description: A picture that `PUT …/logo` would take, in base64.
          type: string
      required:
      - guests
    Names:
      type: object
      properties:
        names:
          type: array
          minItems: 1
          maxItems: 5000
          description: Whole names.
          items:
            type: string
            maxLength: 200
      required:
      - names
      title: NameList
    CodeRequest:
      type: object
      properties:
        code:
          description: Letter case, spaces and hyphens do not count.
          type: string
          maxLength: 64
      required:
      - code
    Latecomer:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        name:
          type: string
          minLength: 1
          maxLength: 64
        ref:
          type: string
          minLength: 0
          maxLength: 64
          description: Unique in the party. Without one, the guest is given one.
        group:
          type: string
          minLength: 0
          maxLength: 64
          description: A department, say. The sheet adds up each.
        table:
          description: A table's label, such as 3 or 主桌.
          oneOf:
          - type: string
            minLength: 0
            maxLength: 64
          - type: number
        row:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Ignored, so that the guests of `POST /rosters` fit as they are.
      required:
      - name
    Latecomers:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        guests:
          description: All are seated, or none.
          type: array
          minItems: 1
          maxItems: 5000
          items:
            oneOf:
            - type: string
              minLength: 1
              maxLength: 64
            - $ref: '#/components/schemas/NewGuest'
      required:
      - guests
    GuestMove:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        ref:
          type: string
          maxLength: 64
        table:
          description: A label that is new opens a table.
          oneOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: number
      required:
      - ref
      - table
    GuestEdit:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        ref:
          type: string
          maxLength: 64
        name:
          type: string
          minLength: 1
          maxLength: 64
        group:
          type: string
          minLength: 0
          maxLength: 64
          description: An empty one takes it away.
        new_ref:
          type: string
          minLength: 1
          maxLength: 64
      required:
      - ref
    GuestMerge:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        ref:
          type: string
          maxLength: 64
        into:
          type: string
          maxLength: 64
          description: The ref of the entry that stays.
      required:
      - into
      - ref
    GuestCollection:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        ref:
          type: string
          maxLength: 64
        collected:
          type: boolean
          description: False takes the tick away. By default, `true`.
      required:
      - ref
    TableRemoval:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        table:
          oneOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: number
      required:
      - table
    PartyPrizeChanges:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        zhuangyuan:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 100
          - $ref: '#/components/schemas/TopPrizeChange'
        duitang:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        sanhong:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        sijin:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        erju:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        yixiu:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000
          - $ref: '#/components/schemas/PrizeChange'
        places:
          type: array
          minItems: 1
          maxItems: 300
          description: All the playoff's prizes. Once it is made, as many as it has.
          items:
            oneOf:
            - type: string
              minLength: 0
              maxLength: 64
            - $ref: '#/components/schemas/NewAward'
    PartyLastRound:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        cancel:
          type: boolean
          description: Lift the call. By default, `false`.
    PartyEnd:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        force:
          type: boolean
          description: End the tables that are still playing, too. By default, `false`.
    PartyPlayoff:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        places:
          type: array
          minItems: 1
          maxItems: 300
          description: The prize for each place, best first. Without it, the party's, or else one.
          items:
            oneOf:
            - type: string
              minLength: 0
              maxLength: 64
            - $ref: '#/components/schemas/NewAward'
        rolls:
          type: integer
          minimum: 1
          maximum: 10
          description: The rounds before any roll-off. By default, `3`.
        until_champion:
          type: boolean
          description: Further whole rounds follow until somebody has had a champion roll. By default,
            `false`.
        players:
          type: array
          minItems: 2
          maxItems: 300
          description: Guests' refs, in turn order, in place of the finalists.
          items:
            type: string
            maxLength: 64
    PartyCommand:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
    PartyAddresses:
      type: object
      properties:
        run:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: Refuse unless the party is at this `run`, and not reset since.
        printed_address:
          description: The service's address, as the printed cards have it. An empty one takes it away.
          type: string
          minLength: 0
          maxLength: 200
        shown_address:
          description: The big screen shows this address, with its QR code. An empty one takes it away.
          type: string
          minLength: 0
          maxLength: 200
    NewStock:
      type: object
      properties:
        name:
          type: string
          minLength: 0
          maxLength: 64
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
        count:
          type: integer
          minimum: 0
          maximum: 10000000
        per_day:
          type: integer
          minimum: 1
          maximum: 10000000
          description: The most that one day gives out.
        per_player:
          type: integer
          minimum: 1
          maximum: 10000000
          description: The most that one player wins.
      required:
      - count
    NewStocks:
      type: object
      properties:
        zhuangyuan:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000000
          - $ref: '#/components/schemas/NewStock'
        duitang:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000000
          - $ref: '#/components/schemas/NewStock'
        sanhong:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000000
          - $ref: '#/components/schemas/NewStock'
        sijin:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000000
          - $ref: '#/components/schemas/NewStock'
        erju:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000000
          - $ref: '#/components/schemas/NewStock'
        yixiu:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000000
          - $ref: '#/components/schemas/NewStock'
    NewPoints:
      type: object
      properties:
        zhuangyuan:
          type: integer
          minimum: 0
          maximum: 1000
        duitang:
          type: integer
          minimum: 0
          maximum: 1000
        sanhong:
          type: integer
          minimum: 0
          maximum: 1000
        sijin:
          type: integer
          minimum: 0
          maximum: 1000
        erju:
          type: integer
          minimum: 0
          maximum: 1000
        yixiu:
          type: integer
          minimum: 0
          maximum: 1000
    NewRankPrize:
      type: object
      properties:
        name:
          type: string
          minLength: 0
          maxLength: 64
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
        to:
          type: integer
          minimum: 1
          maximum: 10000
          description: It goes to each rank after the previous `to`, up to this.
      required:
      - to
    NewCampaign:
      type: object
      properties:
        title:
          type: string
          minLength: 0
          maxLength: 200
        seed:
          type: string
          maxLength: 200
          description: For tests only, since whoever guesses it can choose their dice.
        rules:
          description: A preset's name, or options over a preset. `GET /rules` explains them.
          oneOf:
          - type: string
            enum:
            - classic
            - xiamen
            - manila
          - $ref: '#/components/schemas/BoBingRules'
        starts_at:
          description: Without it, now. RFC 3339; a time with no offset is in `timezone`.
          type: string
        ends_at:
          description: Without it, never. RFC 3339; a time with no offset is in `timezone`.
          type: string
        timezone:
          description: An IANA name. Its midnight begins a day. By default, `"Asia/Shanghai"`.
          type: string
        rolls_per_day:
          type: integer
          minimum: 0
          maximum: 1000
          description: Unused ones lapse at midnight. By default, `3`.
        prizes:
          description: A tier left out has none.
          $ref: '#/components/schemas/NewStocks'
        points:
          description: 'A tier left out keeps its default: 32, 16, 8, 4, 2 and 1, from 状元 down.'
          $ref: '#/components/schemas/NewPoints'
        ranks:
          description: The prizes by final rank.
          type: array
          minItems: 0
          maxItems: 10000
          items:
            $ref: '#/components/schemas/NewRankPrize'
    CampaignRoll:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for the customer, such as an openid.
        name:
          type: string
          minLength: 0
          maxLength: 64
          description: A nickname for the ranking. The latest one stands.
        salt:
          type: string
          maxLength: 200
          description: Mixed into the draw, so that nobody knew the result beforehand.
      required:
      - player
    Grant:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for the customer, such as an openid.
        rolls:
          type: integer
          minimum: 1
          maximum: 10000
          description: They last to the end.
      required:
      - player
      - rolls
    Ban:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for the customer, such as an openid.
        banned:
          type: boolean
          description: False lifts the ban. By default, `true`.
      required:
      - player
    Redemption:
      type: object
      properties:
        voucher:
          description: Letter case, spaces and hyphens do not count.
          type: string
      required:
      - voucher
    Restock:
      type: object
      properties:
        tier:
          type: string
          enum:
          - zhuangyuan
          - duitang
          - sanhong
          - sijin
          - erju
          - yixiu
        add:
          type: integer
          minimum: -10000000
          maximum: 10000000
          description: A negative number takes prizes away.
      required:
      - add
      - tier
    PrizeLabel:
      type: object
      properties:
        name:
          type: string
          minLength: 0
          maxLength: 64
        value:
          description: The price of one, in no currency, with at most two decimals.
          type: number
          minimum: 0.0
          maximum: 1000000000.0
    PrizeLabels:
      type: object
      properties:
        zhuangyuan:
          $ref: '#/components/schemas/PrizeLabel'
        duitang:
          $ref: '#/components/schemas/PrizeLabel'
        sanhong:
          $ref: '#/components/schemas/PrizeLabel'
        sijin:
          $ref: '#/components/schemas/PrizeLabel'
        erju:
          $ref: '#/components/schemas/PrizeLabel'
        yixiu:
          $ref: '#/components/schemas/PrizeLabel'
    CampaignChange:
      type: object
      properties:
        title:
          type: string
          minLength: 0
          maxLength: 200
        ends_at:
          description: It must be in the future, and reopens a campaign that has finished. RFC 3339; a
            time with no offset is in `timezone`.
          type: string
        prizes:
          $ref: '#/components/schemas/PrizeLabels'
        ranks:
          description: All of them, with the same values of `to`.
          type: array
          minItems: 0
          maxItems: 10000
          items:
            $ref: '#/components/schemas/NewRankPrize'
    CampaignEnd:
      type: object
      properties:
        force:
          type: boolean
          description: End it before its `ends_at`. By default, `false`.
    QrRequest:
      type: object
      properties:
        text:
          type: string
          maxLength: 300
          description: A link, in ASCII.
      required:
      - text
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
      description: '`not_your_turn`, `stale_seq`, `stale_run`, `game_over`, `nothing_to_undo`, `move_not_allowed`,
        `seat_taken`, `player_banned`, `no_rolls_left`, `already_redeemed`.'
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
    party:
      name: id
      in: path
      description: The party's id.
      required: true
      schema:
        type: string
    campaign:
      name: id
      in: path
      description: The campaign's id.
      required: true
      schema:
        type: string
    code:
      name: code
      in: path
      description: The voucher. Letter case, spaces and hyphens do not count.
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
    etag:
      name: If-None-Match
      in: header
      description: The `ETag` of an earlier reply.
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
      description: Only for creating a game, a party or a campaign, where the operator asks.
