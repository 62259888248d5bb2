"""The list of routes. Those that all games share are in this folder."""

from service.api.bobing import routes as bobing
from service.api.campaign import commands as campaign_commands
from service.api.campaign import routes as campaigns
from service.api.party import commands, logo, plan, rosters
from service.api.party import routes as parties
from service.api.routes import events, games, moves, rules, seats, site
from service.api.sanzhang import routes as sanzhang
from service.api.zhajinhua import routes as zhajinhua

_OF_GAMES = [module.routes for module in (bobing, zhajinhua, sanzhang)]
_OF_PARTIES = [rosters.routes, plan.routes, parties.routes, commands.routes, logo.routes]
_OF_CAMPAIGNS = [campaigns.routes, campaign_commands.routes]
_SHARED = [games.routes, moves.routes, seats.routes, events.routes]
ALL_ROUTES = [*_SHARED, *_OF_GAMES, *_OF_PARTIES, *_OF_CAMPAIGNS, rules.routes, site.routes]
