//! Walks a script's tree, and follows the plugin's tables through its locals and parameters.
//!
//! What holds at one place can rest on a later one: a local that is assigned again, or the callers
//! of a function. So the walk is repeated, each time with what the one before has learnt.

use full_moon::ast::punctuated::Punctuated;
use full_moon::ast::{
    Ast, BinOp, Block, Call, Expression, Field, FunctionArgs, FunctionBody, FunctionDeclaration,
    GenericFor, If, Index, LastStmt, Parameter, Prefix, Stmt, Suffix, TableConstructor, UnOp, Var,
};
use full_moon::tokenizer::TokenReference;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::span_of;
use super::value::{Entry, Id, Value, Values};
use super::{Fault, SyntaxFault};
use crate::game::kinds::Link;
use crate::game::lua::Role;
use crate::game::{Minecraft, Release};
use crate::yaml::Span;

/// Each walk follows a value through one more function.
const MOST_WALKS: usize = 8;

/// What a walk learns for the next one.
#[derive(Default, PartialEq)]
pub(super) struct Learnt<'a> {
    /// The locals that are assigned again, by where they are declared.
    reassigned: FxHashSet<Id>,
    pub assigned_globals: FxHashSet<&'a str>,
    pub assigned_members: FxHashSet<&'a str>,
    pub constructor_keys: FxHashSet<&'a str>,
    /// The unknown names that are read without being used, as a test for them does.
    pub tested: FxHashSet<&'a str>,
    /// It uses `_G` or `_ENV`.
    pub has_own_globals: bool,
    /// It stores under a computed key in one of the plugin's tables.
    pub has_own_members: bool,
    /// What all callers of a function agree on.
    parameters: FxHashMap<Id, Vec<Value>>,
    pub hooks: FxHashSet<Id>,
}

#[derive(Default)]
pub(super) struct Found {
    pub faults: Vec<(Span, Fault)>,
    /// Each with whether a missing file is a fault.
    pub references: Vec<(Span, &'static Link, bool)>,
}

#[derive(Clone, Copy)]
struct Local {
    declared: Id,
    value: Value,
    /// The hook whose context it is.
    of_hook: Option<Id>,
}

/// The function that is being walked, or the file itself.
#[derive(Default)]
struct Function<'a> {
    id: Option<Id>,
    has_varargs: bool,
    loops: usize,
    /// The labels of each open block.
    labels: Vec<FxHashSet<&'a str>>,
}

/// What is done with the value of a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Read,
    /// On either side of `or`.
    Alternative,
    CalledOrIndexed,
}

pub(super) struct Walk<'a> {
    pub text: &'a str,
    pub role: Role,
    pub release: &'a Release,
    pub minecraft: Minecraft,
    pub known: Learnt<'a>,
    pub learnt: Learnt<'a>,
    pub found: Found,
    /// For each name, the locals in scope, innermost last.
    locals: FxHashMap<&'a str, Vec<Local>>,
    declared: Vec<&'a str>,
    function: Function<'a>,
    pub tables: FxHashMap<Id, Vec<Entry<'a>>>,
    /// How often a function or table was read without our seeing what became of it.
    untraced: FxHashMap<Id, isize>,
    /// What each `return` outside a function gives.
    pub returns: Vec<(Span, Value)>,
}

pub(super) fn run(
    tree: &Ast,
    text: &str,
    role: Role,
    release: &Release,
    minecraft: Minecraft,
) -> Found {
    let (mut known, mut found) = (Learnt::default(), Found::default());
    for count in 1..=MOST_WALKS {
        let mut walk = Walk {
            text,
            role,
            release,
            minecraft,
            known,
            learnt: Learnt::default(),
            found: Found::default(),
            locals: FxHashMap::default(),
            declared: Vec::new(),
            function: Function { has_varargs: true, ..Function::default() },
            tables: FxHashMap::default(),
            untraced: FxHashMap::default(),
            returns: Vec::new(),
        };
        walk.block(tree.nodes());
        walk.check_returned_table();
        // The first walk does not know yet which locals change.
        let untraced = &walk.untraced;
        walk.learnt.parameters.retain(|id, _| count > 1 && untraced.get(id) == Some(&0));
        let is_settled = count > 1 && walk.learnt == walk.known;
        (known, found) = (walk.learnt, walk.found);
        if is_settled {
            break;
        }
    }
    if role.returned_table().is_none() {
        found.faults.retain(|(_, fault)| matches!(fault, Fault::Syntax(_)));
        found.references.retain(|_| role == Role::Include);
    }
    // A constant can be used many times.
    crate::sort::by_key(&mut found.references, |(span, ..)| *span);
    found.references.dedup_by_key(|(span, ..)| *span);
    let mut names = FxHashSet::default();
    found
        .faults
        .retain(|(span, fault)| !matches!(fault, Fault::BadName { .. }) || names.insert(*span));
    found
}

impl<'a> Walk<'a> {
    pub fn fault(&mut self, span: Span, fault: Fault) {
        self.found.faults.push((span, fault));
    }

    pub fn slice(&self, span: Span) -> &'a str {
        self.text.get(span.range()).unwrap_or("")
    }

    fn word(&self, token: &TokenReference) -> &'a str {
        self.slice(span_of(token))
    }

    fn count_reads(&mut self, value: Value, change: isize) -> Value {
        if let Value::Function(id) | Value::Table(id) = value {
            *self.untraced.entry(id).or_default() += change;
        }
        value
    }

    /// Notes that we know what became of a value that was just read.
    pub fn traced(&mut self, value: Value) {
        self.count_reads(value, -1);
    }

    pub fn is_traced(&self, id: Id) -> bool {
        self.untraced.get(&id) == Some(&0)
    }

    /// Notes one caller of a function of the script.
    pub fn call_function(&mut self, id: Id, arguments: &[Value]) {
        self.traced(Value::Function(id));
        let agreed = self.learnt.parameters.entry(id).or_insert_with(|| arguments.to_vec());
        agreed.truncate(arguments.len());
        for (agreed, argument) in agreed.iter_mut().zip(arguments) {
            if agreed != argument || !matches!(argument, Value::Api(_)) {
                *agreed = Value::Unknown;
            }
        }
    }

    fn local(&self, name: &str) -> Option<Local> {
        self.locals.get(name)?.last().copied()
    }

    fn declare_at(&mut self, name: &'a str, declared: Id, mut value: Value, of_hook: Option<Id>) {
        match self.known.reassigned.contains(&declared) {
            true => value = Value::Unknown,
            false => self.traced(value),
        }
        self.learnt.has_own_globals |= name == "_ENV";
        self.locals.entry(name).or_default().push(Local { declared, value, of_hook });
        self.declared.push(name);
    }

    fn declare(&mut self, name: &TokenReference, value: Value) {
        self.declare_at(self.word(name), span_of(name).start(), value, None);
    }

    /// Runs `inside`, and then forgets the locals that it declared.
    fn scoped(&mut self, inside: impl FnOnce(&mut Self)) {
        let before = self.declared.len();
        inside(self);
        for name in self.declared.drain(before..) {
            self.locals.get_mut(name).and_then(Vec::pop);
        }
    }

    fn block(&mut self, block: &Block) {
        self.scoped(|walk| walk.statements(block));
    }

    fn loop_body(&mut self, block: &Block) {
        self.function.loops += 1;
        self.statements(block);
        self.function.loops -= 1;
    }

    fn statements(&mut self, block: &Block) {
        let label = |statement: &Stmt| match statement {
            Stmt::Label(label) => Some(self.word(label.name())),
            _ => None,
        };
        let labels = block.stmts().filter_map(label).collect();
        self.function.labels.push(labels);
        for statement in block.stmts() {
            self.statement(statement);
        }
        if let Some(LastStmt::Return(last)) = block.last_stmt() {
            let value = self.expressions(last.returns()).get(0);
            if self.function.id.is_none() {
                self.returns.push((span_of(last.token()), value));
            }
        }
        self.function.labels.pop();
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Assignment(assignment) => {
                let values = self.expressions(assignment.expressions());
                for (position, target) in assignment.variables().iter().enumerate() {
                    self.assign(target, values.get(position));
                }
            }
            Stmt::LocalAssignment(assignment) => {
                let values = self.expressions(assignment.expressions());
                for (position, name) in assignment.names().iter().enumerate() {
                    self.declare(name, values.get(position));
                }
            }
            Stmt::LocalFunction(function) => {
                let value = self.count_reads(Value::Function(function_id(function.body())), 1);
                self.declare(function.name(), value);
                self.function_body(function.body(), false);
            }
            Stmt::FunctionDeclaration(declaration) => self.function_declaration(declaration),
            Stmt::FunctionCall(call) => {
                self.chain(call.prefix(), &Vec::from_iter(call.suffixes()), Usage::Read);
            }
            Stmt::Do(inner) => self.block(inner.block()),
            Stmt::If(branches) => self.branches(branches),
            Stmt::While(repeated) => {
                self.expression(repeated.condition());
                self.scoped(|walk| walk.loop_body(repeated.block()));
            }
            Stmt::Repeat(repeated) => self.scoped(|walk| {
                walk.loop_body(repeated.block());
                walk.expression(repeated.until());
            }),
            Stmt::NumericFor(repeated) => {
                for bound in [repeated.start(), repeated.end()].into_iter().chain(repeated.step()) {
                    self.expression(bound);
                }
                self.scoped(|walk| {
                    walk.declare(repeated.index_variable(), Value::Unknown);
                    walk.loop_body(repeated.block());
                });
            }
            Stmt::GenericFor(repeated) => self.generic_for(repeated),
            Stmt::Goto(jump) => {
                let name = self.word(jump.label_name());
                if !self.function.labels.iter().any(|labels| labels.contains(name)) {
                    let fault = SyntaxFault::NoLabel(name.to_owned());
                    self.fault(span_of(jump.label_name()), Fault::Syntax(fault));
                }
            }
            // The parser was given a label in place of each `break`.
            Stmt::Label(label) => {
                let span = span_of(label.left_colons()).to(span_of(label.right_colons()));
                if self.slice(span) == "break" && self.function.loops == 0 {
                    self.fault(span, Fault::Syntax(SyntaxFault::BreakOutsideLoop));
                }
            }
            _ => {}
        }
    }

    fn branches(&mut self, branches: &If) {
        self.expression(branches.condition());
        self.block(branches.block());
        for branch in branches.else_if().into_iter().flatten() {
            self.expression(branch.condition());
            self.block(branch.block());
        }
        if let Some(block) = branches.else_block() {
            self.block(block);
        }
    }

    fn generic_for(&mut self, repeated: &GenericFor) {
        let element = match self.list_of_ipairs(repeated.expressions()) {
            Some(list) => match self.expression(list) {
                Value::Api(list) if list.starts_with('[') => Value::Api(&list[1..list.len() - 1]),
                _ => Value::Unknown,
            },
            None => {
                self.expressions(repeated.expressions());
                Value::Unknown
            }
        };
        self.scoped(|walk| {
            for (position, name) in repeated.names().iter().enumerate() {
                walk.declare(name, if position == 1 { element } else { Value::Unknown });
            }
            walk.loop_body(repeated.block());
        });
    }

    /// The `list` of `ipairs(list)`.
    fn list_of_ipairs<'t>(&self, all: &'t Punctuated<Expression>) -> Option<&'t Expression> {
        let [Expression::FunctionCall(call)] = Vec::from_iter(all)[..] else { return None };
        let (Prefix::Name(name), [Suffix::Call(Call::AnonymousCall(arguments))]) =
            (call.prefix(), &Vec::from_iter(call.suffixes())[..])
        else {
            return None;
        };
        let FunctionArgs::Parentheses { arguments, .. } = &**arguments else { return None };
        let is_lua_s = self.word(name) == "ipairs"
            && self.local("ipairs").is_none()
            && !self.known.assigned_globals.contains("ipairs");
        arguments.iter().next().filter(|_| is_lua_s && arguments.len() == 1)
    }

    fn assign_name(&mut self, name: &TokenReference) {
        let name = self.word(name);
        self.learnt.has_own_globals |= name == "_ENV";
        match self.local(name) {
            Some(local) => self.learnt.reassigned.insert(local.declared),
            None => self.learnt.assigned_globals.insert(name),
        };
    }

    fn assign(&mut self, target: &Var, value: Value) {
        match target {
            Var::Name(name) => self.assign_name(name),
            Var::Expression(path) => {
                let suffixes = Vec::from_iter(path.suffixes());
                if let Some((Suffix::Index(last), before)) = suffixes.split_last() {
                    let table = self.chain(path.prefix(), before, Usage::CalledOrIndexed);
                    let key = self.key(last);
                    self.store(table, key, value);
                }
            }
            _ => {}
        }
    }

    fn store(&mut self, table: Value, key: Option<Span>, value: Value) {
        let Some(span) = key else {
            self.learnt.has_own_members |= matches!(table, Value::Api(_));
            return;
        };
        let key = self.slice(span);
        self.learnt.assigned_members.insert(key);
        let is_at_top = self.function.id.is_none() && self.function.labels.len() == 1;
        if let (Value::Table(id), true) = (table, is_at_top) {
            self.traced(table);
            self.tables.entry(id).or_default().push(Entry { key, span, value });
        }
    }

    fn function_declaration(&mut self, declaration: &FunctionDeclaration) {
        let (name, body) = (declaration.name(), declaration.body());
        let value = self.count_reads(Value::Function(function_id(body)), 1);
        match Vec::from_iter(name.names().iter().chain(name.method_name()))[..] {
            [only] => self.assign_name(only),
            [first, ref between @ .., last] => {
                let mut table = self.name(first, Usage::CalledOrIndexed);
                for key in between {
                    table = self.member(table, span_of(key), false);
                }
                self.store(table, Some(span_of(last)), value);
            }
            [] => {}
        }
        self.function_body(body, name.method_name().is_some());
    }

    fn function_body(&mut self, body: &FunctionBody, has_self: bool) {
        let id = function_id(body);
        let mut names = Vec::from_iter(has_self.then_some(("self", id)));
        let mut has_varargs = false;
        for parameter in body.parameters() {
            match parameter {
                Parameter::Name(name) => names.push((self.word(name), span_of(name).start())),
                _ => has_varargs = true,
            }
        }
        let function = Function { id: Some(id), has_varargs, ..Function::default() };
        let outer = std::mem::replace(&mut self.function, function);
        self.scoped(|walk| {
            for (position, (name, declared)) in names.into_iter().enumerate() {
                let agreed = walk.known.parameters.get(&id).and_then(|all| all.get(position));
                let of_hook = walk.known.hooks.contains(&id).then_some(id);
                walk.declare_at(name, declared, agreed.copied().unwrap_or_default(), of_hook);
            }
            walk.statements(body.block());
        });
        self.function = outer;
    }

    fn expressions(&mut self, expressions: &Punctuated<Expression>) -> Values {
        let mut values = Values::default();
        for expression in expressions {
            values.known.push(self.expression(expression));
            values.is_open = match expression {
                Expression::Symbol(symbol) => self.word(symbol) == "...",
                other => matches!(other, Expression::FunctionCall(_)),
            };
        }
        values
    }

    fn expression(&mut self, expression: &Expression) -> Value {
        self.used_expression(expression, Usage::Read)
    }

    fn used_expression(&mut self, expression: &Expression, usage: Usage) -> Value {
        match expression {
            Expression::BinaryOperator { lhs, binop, rhs } => {
                let is_or = matches!(binop, BinOp::Or(_));
                for side in [lhs, rhs] {
                    self.used_expression(
                        side,
                        if is_or { Usage::Alternative } else { Usage::Read },
                    );
                }
                Value::Unknown
            }
            Expression::UnaryOperator { unop, expression } => {
                match (unop, self.expression(expression)) {
                    (UnOp::Minus(_), Value::Number(number)) => Value::Number(number.map(|n| -n)),
                    _ => Value::Unknown,
                }
            }
            Expression::Parentheses { expression, .. } => self.used_expression(expression, usage),
            Expression::Function(function) => {
                self.function_body(function.body(), false);
                self.count_reads(Value::Function(function_id(function.body())), 1)
            }
            Expression::FunctionCall(call) => {
                self.chain(call.prefix(), &Vec::from_iter(call.suffixes()), usage)
            }
            Expression::Var(Var::Name(name)) => self.name(name, usage),
            Expression::Var(Var::Expression(path)) => {
                self.chain(path.prefix(), &Vec::from_iter(path.suffixes()), usage)
            }
            Expression::TableConstructor(table) => self.table(table),
            Expression::Number(number) => Value::Number(self.word(number).parse().ok()),
            Expression::String(text) => self.literal(text),
            Expression::Symbol(symbol) => self.symbol(symbol),
            _ => Value::Unknown,
        }
    }

    fn symbol(&mut self, symbol: &TokenReference) -> Value {
        match self.word(symbol) {
            "nil" => Value::Nil,
            "true" | "false" => Value::Bool,
            _ => {
                if !self.function.has_varargs {
                    self.fault(span_of(symbol), Fault::Syntax(SyntaxFault::DotsOutsideVarargs));
                }
                Value::Unknown
            }
        }
    }

    fn literal(&self, token: &TokenReference) -> Value {
        let (span, written) = (span_of(token), self.word(token));
        let quote = match written.strip_prefix('[') {
            Some(rest) => rest.find('[').unwrap_or(0) + 2,
            None => 1,
        };
        let is_plain = !written.contains(['\\', '\n', '\r']);
        Value::Text(is_plain.then(|| Span::new(span.start() + quote, span.end() - quote)))
    }

    fn table(&mut self, table: &TableConstructor) -> Value {
        let opening = span_of(table.braces().tokens().0);
        let (mut entries, mut has_computed_key) = (Vec::new(), false);
        for field in table.fields() {
            let (key, value) = match field {
                Field::NameKey { key, value, .. } => (Some(span_of(key)), &**value),
                Field::ExpressionKey { key, value, .. } => (self.text_of(key), &**value),
                Field::NoKey(value) => (None, value),
                _ => continue,
            };
            let value = self.expression(value);
            match key {
                Some(span) => {
                    self.learnt.constructor_keys.insert(self.slice(span));
                    entries.push(Entry { key: self.slice(span), span, value });
                }
                None => has_computed_key = true,
            }
        }
        self.tables.insert(opening.start(), entries);
        self.count_reads(Value::Table(opening.start()), 1 + isize::from(has_computed_key))
    }

    /// Where the text of an expression stands, if it is a literal.
    fn text_of(&mut self, expression: &Expression) -> Option<Span> {
        if let Value::Text(span) = self.expression(expression) { span } else { None }
    }

    fn key(&mut self, index: &Index) -> Option<Span> {
        match index {
            Index::Dot { name, .. } => Some(span_of(name)),
            Index::Brackets { expression, .. } => self.text_of(expression),
            _ => None,
        }
    }

    fn name(&mut self, name: &TokenReference, usage: Usage) -> Value {
        match self.local(self.word(name)) {
            Some(local) => self.count_reads(local.value, 1),
            None => self.global(span_of(name), usage),
        }
    }

    fn arguments(&mut self, arguments: &FunctionArgs) -> Values {
        let only = |value| Values { known: vec![value], is_open: false };
        match arguments {
            FunctionArgs::Parentheses { arguments, .. } => self.expressions(arguments),
            FunctionArgs::String(text) => only(self.literal(text)),
            FunctionArgs::TableConstructor(table) => only(self.table(table)),
            _ => Values { known: Vec::new(), is_open: true },
        }
    }

    /// Follows something like `context.boss:get_location().x`.
    fn chain(&mut self, prefix: &Prefix, suffixes: &[&Suffix], usage: Usage) -> Value {
        let usage = if suffixes.is_empty() { usage } else { Usage::CalledOrIndexed };
        let (mut value, local) = match prefix {
            Prefix::Name(name) => (self.name(name, usage), self.local(self.word(name))),
            Prefix::Expression(inner) => (self.used_expression(inner, usage), None),
            _ => (Value::Unknown, None),
        };
        let of_hook = local.and_then(|local| local.of_hook);
        let is_in_its_hook = of_hook.is_some() && of_hook == self.function.id;
        let mut rest = suffixes.iter().peekable();
        while let Some(suffix) = rest.next() {
            value = match suffix {
                Suffix::Index(index) => match (self.key(index), rest.peek()) {
                    (Some(key), Some(Suffix::Call(Call::AnonymousCall(arguments)))) => {
                        rest.next();
                        let arguments = self.arguments(arguments);
                        self.call_member(value, key, false, arguments)
                    }
                    (Some(key), _) => self.member(value, key, is_in_its_hook),
                    (None, _) => Value::Unknown,
                },
                Suffix::Call(Call::MethodCall(call)) => {
                    let arguments = self.arguments(call.args());
                    self.call_member(value, span_of(call.name()), true, arguments)
                }
                Suffix::Call(Call::AnonymousCall(arguments)) => {
                    let arguments = self.arguments(arguments);
                    if let Value::Function(id) = value {
                        self.call_function(id, &arguments.known);
                    }
                    Value::Unknown
                }
                _ => Value::Unknown,
            };
        }
        value
    }
}

fn function_id(body: &FunctionBody) -> Id {
    span_of(body.parameters_parentheses().tokens().0).start()
}
