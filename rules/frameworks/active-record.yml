framework: active-record
language: ruby
documentation: https://api.rubyonrails.org/classes/ActiveRecord/QueryMethods.html

sinks:
  statement:
    name:
      [
        "{,*.}{find_by_sql,count_by_sql}",
        "{,**.}connection.{execute,exec_*,select_*,query,insert,update,delete}",
      ]
    kind: sql
  arel: { name: Arel.sql, kind: sql }
  # A hash of conditions is bound, so only text that was put together counts.
  condition:
    name: &conditions "{,*.}{where,rewhere,not,having,find_by,find_by!,exists?,delete_by,destroy_by,update_all,delete_all,destroy_all}"
    kind: sql
    text: &comparison '(?i)[=<>(]|\s(i?like|in|is|and|or|between|regexp)\s'
  condition-with-values: { name: *conditions, kind: sql, key: "0", text: *comparison }
  clause: { name: "{,*.}{joins,group,order,reorder,reselect}", kind: sql }
  columns:
    name: "*.{select,from,calculate,sum,average,minimum,maximum}"
    kind: sql
    text: '(?i)[(,]|\sas\s'

sanitizers:
  records:
    name:
      - "{,*.}{where,find,find_by*,find_or_*,find_each,joins,includes,preload,eager_load,order,reorder,group,having}"
      - "*.{pluck,pick,ids,limit,offset,page,per,paginate,create,create!,build,update,update!,save,save!,exists?}"
      - "**.connection.{execute,exec_*,select_*}"
  key: { name: "*.{id,*_id}" }
  quote:
    name:
      - "{,*.}{sanitize_sql,sanitize_sql_array,sanitize_sql_for_*}"
      - "{,*.}{quote,quote_column_name,quote_table_name}"
    for: sql

steps:
  # It only escapes `%` and `_`.
  like: { name: "{,*.}sanitize_sql_like", from: 0 }
