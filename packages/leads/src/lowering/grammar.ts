/** What a kind of syntax node does, in the languages that share one lowering. */
export type Role =
  | "name"
  | "member"
  | "index"
  | "call"
  | "string"
  | "number"
  | "true"
  | "false"
  | "binary"
  | "unary"
  | "assign"
  | "function"
  | "if"
  | "unless"
  | "each"
  | "loop"
  | "optional"
  | "return"
  | "throw"
  | "jump"
  | "list"
  | "cast"
  | "keyword"
  | "ignored";

const ROLES: Record<Role, string> = {
  name: `identifier variable_name name constant instance_variable this self type_identifier
    field_identifier namespace_identifier implicit_parameter`,
  member: `selector_expression field_access field_expression member_access_expression scoped_identifier
    qualified_identifier scope_resolution nullsafe_member_access_expression scoped_type_identifier`,
  index:
    "index_expression array_access subscript_expression element_reference element_access_expression",
  call: `call call_expression invocation_expression method_invocation object_creation_expression
    function_call_expression member_call_expression nullsafe_member_call_expression
    scoped_call_expression new_expression macro_invocation`,
  string: `string string_literal interpreted_string_literal raw_string_literal verbatim_string_literal
    encapsed_string interpolated_string_expression heredoc_body simple_symbol concatenated_string`,
  number: "integer integer_literal int_literal decimal_integer_literal number_literal",
  true: "true",
  false: "false",
  binary: "binary binary_expression",
  unary: "unary unary_expression unary_op_expression prefix_unary_expression",
  assign: `assignment assignment_expression assignment_statement operator_assignment variable_declarator
    augmented_assignment_expression compound_assignment_expr short_var_declaration var_spec const_spec
    let_declaration let_condition init_declarator resource`,
  function: `function_declaration function_definition function_item method_declaration method
    singleton_method constructor_declaration local_function_statement func_literal lambda_expression
    closure_expression anonymous_function arrow_function do_block`,
  if: `if_statement if_expression if if_modifier elsif else_if_clause conditional
    conditional_expression ternary_expression`,
  unless: "unless unless_modifier",
  each: "enhanced_for_statement foreach_statement range_clause for_expression for_range_loop",
  loop: `for_statement while_statement do_statement while_expression loop_expression while for
    switch_statement switch_expression expression_switch_statement match_expression case`,
  optional: `catch_clause rescue when match_arm expression_case default_case case_statement
    switch_section switch_rule switch_block_statement_group`,
  return: "return_statement return_expression return arrow_expression_clause",
  throw: "throw_statement throw_expression exit_statement",
  jump: "break_statement continue_statement break_expression continue_expression next break",
  list: `array array_creation_expression array_initializer array_expression initializer_list
    initializer_expression literal_value token_tree tuple_expression`,
  cast: "cast_expression type_cast_expression",
  keyword: `echo_statement print_intrinsic include_expression include_once_expression require_expression
    require_once_expression shell_command_expression subshell`,
  ignored: `import_declaration use_declaration using_directive namespace_use_declaration attribute_list
    modifiers attribute_item text type_arguments preproc_include`,
};

export const ROLE_OF = new Map(
  Object.entries(ROLES).flatMap(([role, types]) =>
    types.split(/\s+/).map((type) => [type, role as Role]),
  ),
);
