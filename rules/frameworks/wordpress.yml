framework: wordpress
language: php
documentation: https://developer.wordpress.org/apis/security/
types:
  database: { variable: [$wpdb, wpdb], is: wpdb }
sources:
  rest:
    name: "{WP_REST_Request,*}.{get_param,get_params,get_json_params,get_query_params,get_body_params}"
  query-variable: { name: get_query_var }
  # With no address given, these start from the request's own.
  current-address: { name: remove_query_arg, unless: { argument: 1 }, safe_for: [redirect, url] }
sinks:
  query: { name: "wpdb.{query,prepare,get_results,get_row,get_var,get_col}", kind: sql }
  redirect: { name: wp_redirect, kind: redirect }
  fetch: { name: "wp_remote_{get,head,post,request,fopen}", kind: url }
  die: { name: [wp_die, _e], kind: html }
  unserialize: { name: maybe_unserialize, kind: deserialization }
  file: { name: [wp_delete_file, load_template], kind: path }
sanitizers:
  escape:
    name: ["esc_{html,attr,js,textarea,xml,url}*", "wp_kses*", wp_strip_all_tags, wp_json_encode]
    for: html
  plain-text: { name: "sanitize_{text_field,textarea_field,email}", for: html }
  name:
    name:
      [
        absint,
        "sanitize_{key,title*,html_class,hex_color*,mime_type}",
        wp_parse_id_list,
        wp_create_nonce,
        wp_hash,
      ]
  file-name: { name: [sanitize_file_name, wp_unique_filename, wp_basename], for: [path, html] }
  escape-sql: { name: esc_sql, for: quoted-sql }
  order: { name: sanitize_sql_orderby, for: sql }
  local-address:
    name: [wp_validate_redirect, admin_url, home_url, site_url, network_admin_url]
    for: [redirect, url]
  public-address: { name: wp_http_validate_url, for: url }
  rows: { name: ["wpdb.{query,prepare,get_*,insert,update,delete}"] }
  stored:
    name:
      [
        "get_{option,site_option,transient,post*,user*,term*,comment*,permalink,the_*}",
        "wp_{,safe_}remote_*",
        "wp_get_*",
      ]
  attribute: { name: [checked, selected, disabled] }
guards:
  safe-redirect: { name: wp_safe_redirect, test: harmless }
  file: { name: validate_file, for: path, passes: "false" }
  email: { name: is_email, for: html }
  public-address: { name: wp_http_validate_url, for: url }
steps:
  unslash: { name: [wp_unslash, stripslashes_deep], does: decode }
  copy:
    name:
      [trailingslashit, untrailingslashit, wp_normalize_path, esc_url_raw, sanitize_url, wpdb.esc_like, __]
    from: 0
  add-query: { name: add_query_arg, from: last }
  exit: { name: [wp_die, "wp_send_json*"], does: exit }
