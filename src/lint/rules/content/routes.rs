//! The rule about the names of transport routes.

use super::*;
use crate::game::kinds::route::{ID_FORM, is_id};

const ROUTE: &str =
    "world: town\ntransportEntity: transport_cannon_seat.yml\nwaypoints:\n- 0,70,0\n- 90,70,0";

pub(super) static ROUTE_ID_INVALID: Rule = Rule {
    name: "route-id-invalid",
    level: Error,
    summary: "A transport route's file name cannot be its id.",
    explanation: "NPCs know a route by its file name without .yml, which must be 1 to 64 of a to z, \
        digits, _ and -. Capitals and spaces disable the route.",
    example: Example {
        good_path: "transport_routes/to_the_mine.yml",
        ..Example::file("transport_routes/To the mine.yml", ROUTE, ROUTE)
    },
    check: Check::File(|cx, report| {
        let id = cx.file_name().strip_suffix(".yml").unwrap_or(cx.file_name());
        if cx.values_of(Kind::Route).is_some() && !is_id(id) && !cx.server.is_template(cx.file) {
            report(
                Draft::new(Span::START, format!("{} cannot be the id of a route", code(id)))
                    .effect(Loss::RouteDisabled)
                    .help(format!("Give the file a name of {ID_FORM}, with `em-items rename`.")),
            );
        }
    }),
};
