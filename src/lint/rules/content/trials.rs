//! The rule about the bosses that hold the trials of classes.

use super::*;

const INSTRUCTOR: &str = "powers: [attack_fire.yml]\nclassTrial:\n  class: ranger";

pub(super) static CLASS_TRIAL_UNAVAILABLE: Rule = Rule {
    name: "class-trial-unavailable",
    level: Error,
    summary: "Two bosses hold the trial of one class, or the instructor has no powers.",
    explanation: "From 10.9, classTrial.class makes a boss the instructor of that class. Exactly one \
        boss that is switched on may name it. An instructor without powers gives a note. Its level must \
        be the class's entry level, which is not checked.",
    example: Example::file(
        "custombosses/bow_master.yml",
        INSTRUCTOR,
        "powers: [attack_fire.yml]\nclassTrial:\n  class: paladin",
    )
    .beside("custombosses/archer.yml", INSTRUCTOR),
    check: Check::File(|cx, report| report_each(report, unavailable(cx))),
};

fn unavailable(cx: &Context<'_>) -> Option<Draft> {
    let node =
        cx.server.class_taught_by(cx.file, cx.release).filter(|_| !cx.file.is_switched_off())?;
    let (class, id) = (node.to_text(), cx.server.id_in_use(cx.file)?);
    let draft = |message: String| {
        Draft::new(cx.span_here("classTrial", node.span), message)
            .about(&*class)
            .effect("Players cannot take the trial of this class.")
    };
    match cx.server.instructors(&class).first() {
        Some(&first) if first != id => Some(
            draft(format!("another boss holds the trial of {} too", code(&class)))
                .related(Some(first), None, "the other boss")
                .help("Switch one of them off, or take its `classTrial` out."),
        ),
        _ => cx.lacks(cx.values()?, "powers").then(|| {
            draft(format!("the instructor of {} has no `powers`", code(&class)))
                .level(Note)
                .help("Give it the powers of its trial.")
        }),
    }
}
