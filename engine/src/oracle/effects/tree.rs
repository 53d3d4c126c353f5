//! Walks over the instructions that have been read.

use crate::model::{Effect, Var};

/// The instructions directly inside one, with those of the abilities it creates.
fn children(effect: &mut Effect) -> Vec<&mut Effect> {
    match effect {
        Effect::Sequence(parts) | Effect::Together(parts) => parts.iter_mut().collect(),
        Effect::By(_, inner)
        | Effect::ForEach(_, inner)
        | Effect::InTurn(_, inner)
        | Effect::Loop(_, inner)
        | Effect::Divided(_, inner)
        | Effect::Repeat(_, inner)
        | Effect::Bind(_, inner)
        | Effect::May(inner)
        | Effect::Perform(_, _, inner) => vec![inner],
        Effect::If(_, then, otherwise) => vec![then, otherwise],
        Effect::OneOf(options) => options.iter_mut().map(|(_, option)| option).collect(),
        Effect::Later(ability, _) | Effect::Whenever(ability, _) => vec![&mut ability.body.effect],
        Effect::Reflexive(body) => vec![&mut body.effect],
        _ => Vec::new(),
    }
}

/// The instructions that do something, in order.
pub(super) fn leaves(effect: &mut Effect) -> Vec<&mut Effect> {
    if matches!(effect, Effect::Nothing | Effect::Select(_) | Effect::Measure(_)) {
        Vec::new()
    } else if children(effect).is_empty() {
        vec![effect]
    } else {
        children(effect).into_iter().flat_map(leaves).collect()
    }
}

pub(super) fn sequence(mut parts: Vec<Effect>) -> Effect {
    match parts.len() {
        0 => Effect::Nothing,
        1 => parts.remove(0),
        _ => Effect::Sequence(parts),
    }
}

/// Every instruction is bound while it is read. This drops the bindings that nothing used, and what was there only for them.
pub(super) fn tidy(mut effect: Effect, used: &[Var]) -> Effect {
    for child in children(&mut effect) {
        *child = tidy(std::mem::take(child), used);
    }
    match effect {
        Effect::Bind(var, inner) if !used.contains(&var) => match *inner {
            Effect::Select(_) | Effect::Measure(_) => Effect::Nothing,
            inner => inner,
        },
        Effect::Sequence(parts) => {
            let flat = parts.into_iter().flat_map(|part| match part {
                Effect::Sequence(inner) => inner,
                Effect::Nothing => Vec::new(),
                other => vec![other],
            });
            sequence(flat.collect())
        }
        other => other,
    }
}

/// The last instruction of a sequence, or the instruction itself.
pub(super) fn innermost_last(effect: &mut Effect) -> &mut Effect {
    if !matches!(effect, Effect::Sequence(parts) if !parts.is_empty()) {
        return effect;
    }
    let last = children(effect).pop();
    innermost_last(last.expect("the sequence is not empty"))
}

/// What the last instruction does only under a condition, or only later.
pub(super) fn last_part(effect: &mut Effect) -> Option<&mut Effect> {
    match innermost_last(effect) {
        Effect::If(_, then, otherwise) if **otherwise == Effect::Nothing => Some(then),
        Effect::Later(ability, _) => Some(&mut ability.body.effect),
        _ => None,
    }
}

/// The instruction whose outcome this is.
pub(super) fn bound_to(effect: &mut Effect, wanted: Var) -> Option<&mut Effect> {
    let is_it = matches!(effect, Effect::Bind(var, _) if *var == wanted);
    children(effect).into_iter().find_map(|child| if is_it { Some(child) } else { bound_to(child, wanted) })
}

fn binds(effect: &mut Effect, vars: &[Var]) -> bool {
    matches!(effect, Effect::Bind(var, _) if vars.contains(var))
        || children(effect).into_iter().any(|child| binds(child, vars))
}

/// How many times over [`last_part`] still binds one of these.
pub(super) fn depth_of_binding(effect: &mut Effect, vars: &[Var]) -> usize {
    last_part(effect).map_or(0, |part| if binds(part, vars) { 1 + depth_of_binding(part, vars) } else { 0 })
}
